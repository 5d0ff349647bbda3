package reader

import (
	"bytes"

	"melonlab/nn/dataset"
	"melonlab/nn/dataset/reading"
	"melonlab/nn/problem"
)

// otherFormats are the starts of files that get mistaken for tables.
var otherFormats = []struct{ start, name string }{
	{"%PDF-", "PDF"}, {"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"},
	{"\x1f\x8b", "gzip"}, {"Rar!\x1a", "RAR"}, {"7z\xbc\xaf", "7z"},
	{"MATLAB 5.0 MAT", "MATLAB"}, {"MATLAB 7.3 MAT", "MATLAB"}, {"\x93NUMPY", "NumPy"},
	{"PAR1\x15", "Parquet"}, {"SQLite format 3", "SQLite"}, {"$FL2", "SPSS"}, {`{\rtf`, "RTF"},
	{"<?xml", "XML"}, {"<!DOCTYPE", "HTML"}, {"<!doctype", "HTML"}, {"<html", "HTML"}, {"<table", "HTML"},
	{`{"`, "JSON"}, {"{\n", "JSON"}, {"{\r", "JSON"},
}

// formatOf tells a workbook from text, and refuses the rest.
func formatOf(data []byte) (reading.Format, error) {
	switch {
	case len(data) > dataset.MaxBytes:
		return "", reading.ErrTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return reading.Workbook, nil
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")): // an OLE compound file
		return "", problem.New("read-old-excel")
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if items, ok := bytes.CutPrefix(data, []byte("[")); ok && bytes.HasPrefix(bytes.TrimSpace(items), []byte("{")) {
		return "", problem.New("read-other-format", "JSON")
	}
	for _, other := range otherFormats {
		if bytes.HasPrefix(data, []byte(other.start)) {
			return "", problem.New("read-other-format", other.name)
		}
	}
	return reading.Text, nil
}
