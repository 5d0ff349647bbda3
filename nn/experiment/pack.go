package experiment

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"

	"melonlab/nn/dataset"
	"melonlab/nn/problem"
	"melonlab/nn/wire"
)

// MaxLink is the length of the longest link, a little under Chromium's 2 MiB.
const MaxLink = 2_000_000

// pack returns stored data as base64url text. gzip gives it a checksum.
func pack(stored Stored) (string, error) {
	data := wire.Marshal(stored)
	if len(data) > dataset.MaxBytes {
		return "", problem.New("too-large-for-link")
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(data)
	err = errors.Join(err, writer.Close())
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

func unpack(text string) (Stored, error) {
	data, err := inflate(text)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return Stored{}, problem.New("link-truncated")
	case err != nil:
		return Stored{}, problem.New("link-damaged")
	case len(data) > dataset.MaxBytes:
		return Stored{}, problem.New("link-unpacks-too-large", dataset.MaxBytes/1_000_000)
	}
	stored, err := wire.Unmarshal[Stored](data)
	if err != nil {
		return Stored{}, problem.New("link-damaged")
	}
	return stored, nil
}

// inflate returns at most one byte more than the limit.
func inflate(text string) ([]byte, error) {
	if len(text)%4 == 1 { // no base64 ends so: the link was cut here
		text = text[:len(text)-1]
	}
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, dataset.MaxBytes+1))
}
