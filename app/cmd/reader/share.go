//go:build js

package main

import (
	qr "github.com/piglig/go-qr"

	"melonlab/nn/experiment"
	"melonlab/nn/experiment/file"
	"melonlab/nn/wire"
)

// link turns an [experiment.Saved] into a fragment.
func link(input []byte) ([]byte, error) {
	saved, err := wire.Unmarshal[experiment.Saved](input)
	if err != nil {
		return nil, err
	}
	fragment, err := saved.Link()
	return []byte(fragment), err
}

// writeFile turns an [experiment.Saved] into a file.
func writeFile(input []byte) ([]byte, error) {
	saved, err := wire.Unmarshal[experiment.Saved](input)
	if err != nil {
		return nil, err
	}
	return file.Write(saved)
}

// readFile is the reverse of writeFile.
func readFile(input []byte) ([]byte, error) {
	saved, err := file.Read(input)
	return wire.Marshal(saved), err
}

// qrCode turns text into a PNG picture, with the margin that scanners need.
func qrCode(text []byte) ([]byte, error) {
	const pixelsPerModule, marginModules = 8, 4
	code, err := qr.EncodeBinary(text, qr.Low)
	if err != nil {
		return nil, err
	}
	return code.ToPNGBytes(qr.NewQrCodeImgConfig(pixelsPerModule, marginModules))
}
