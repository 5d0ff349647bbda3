//go:build !js

package main

import (
	"archive/zip"
	"bufio"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// serveTable serves a table that can be learned, of the query's rows, inputs, classes and digits.
func serveTable(write func(io.Writer, iter.Seq[[]string]) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		number := func(name string) int {
			n, _ := strconv.Atoi(r.FormValue(name))
			return n
		}
		out := bufio.NewWriter(w)
		if write(out, table(number("rows"), number("inputs"), number("classes"), number("digits"))) == nil {
			_ = out.Flush() // It fails when the browser has left.
		}
	}
}

// table yields a heading and then rows. The classes take turns, and each has its inputs scattered round a
// centre of its own. Inputs lie between 0 and 1 or, with no digits after the point, between 0 and 9.
func table(rows, inputs, classes, digits int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		random, cells := rand.New(rand.NewPCG(1, 2)), make([]string, inputs+1)
		centres, scale := make([]float64, classes*inputs), 1.0
		for i := range centres {
			centres[i] = 0.4 * random.Float64()
		}
		if digits == 0 {
			scale = 9
		}
		for i := range inputs {
			cells[i] = fmt.Sprint("x", i+1)
		}
		cells[inputs] = "class"
		for row := 0; yield(cells) && row < rows; row++ {
			class := row % classes
			for i, centre := range centres[class*inputs:][:inputs] {
				cells[i] = strconv.FormatFloat(scale*(centre+0.6*random.Float64()), 'f', digits, 64)
			}
			cells[inputs] = fmt.Sprint("k", class)
		}
	}
}

func writeCSV(w io.Writer, rows iter.Seq[[]string]) error {
	for cells := range rows {
		if _, err := fmt.Fprintln(w, strings.Join(cells, ",")); err != nil {
			return err
		}
	}
	return nil
}

// writeWorkbook writes up to 26 columns as Excel does, with the texts in a list of their own.
func writeWorkbook(w io.Writer, rows iter.Seq[[]string]) error {
	const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	var sheet strings.Builder
	var texts []string
	line := 0
	for cells := range rows {
		line++
		fmt.Fprintf(&sheet, `<row r="%d" spans="1:%d">`, line, len(cells))
		for i, cell := range cells {
			kind := ""
			if cell[0] > '9' {
				if !slices.Contains(texts, cell) {
					texts = append(texts, cell)
				}
				kind, cell = ` t="s"`, strconv.Itoa(slices.Index(texts, cell))
			}
			fmt.Fprintf(&sheet, `<c r="%c%d"%s><v>%s</v></c>`, 'A'+i, line, kind, cell)
		}
		sheet.WriteString("</row>")
	}
	book := zip.NewWriter(w)
	for name, content := range map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="` + relation + `"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="` + relation + `/worksheet" Target="worksheets/sheet1.xml"/>` +
			`<Relationship Id="rId2" Type="` + relation + `/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
		"xl/sharedStrings.xml":     "<sst><si><t>" + strings.Join(texts, "</t></si><si><t>") + "</t></si></sst>",
		"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + sheet.String() + "</sheetData></worksheet>",
	} {
		part, err := book.Create(name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(part, content); err != nil {
			return err
		}
	}
	return book.Close()
}
