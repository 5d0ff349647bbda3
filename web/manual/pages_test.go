package manual

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const rootPath = "../.."

var root = os.DirFS(rootPath)

// A page is what the tests need of a Markdown file.
type page struct {
	links, anchors []string
	// code holds each code span, and each line of each code block.
	code []string
	// prose holds each paragraph, list item and table row, and bold each **span**, which names a control.
	prose, bold []string
	// blocks holds the fenced blocks by language.
	blocks map[string][]string
}

// pages returns the whole manual, by path.
func pages(t *testing.T) map[string]page {
	all := map[string]page{}
	for _, path := range append(glob(t, "*.md"), glob(t, "docs/*.md")...) {
		all[path] = parse(t, []byte(read(t, path)))
	}
	return all
}

func parse(t *testing.T, source []byte) page {
	p := page{blocks: map[string][]string{}}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	err := ast.Walk(markdown.Parser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			id, _ := node.AttributeString("id")
			p.anchors = append(p.anchors, string(id.([]byte)))
		case *ast.Paragraph, *ast.TextBlock, *tables.TableRow:
			p.prose = append(p.prose, textOf(node, source))
		case *ast.Emphasis:
			if node.Level == 2 {
				p.bold = append(p.bold, textOf(node, source))
			}
		case *ast.CodeSpan:
			p.code = append(p.code, textOf(node, source))
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			block := string(node.Lines().Value(source))
			p.code = append(p.code, strings.Split(strings.ReplaceAll(block, "\\\n", ""), "\n")...)
			if fenced, ok := node.(*ast.FencedCodeBlock); ok {
				language := string(fenced.Language(source))
				p.blocks[language] = append(p.blocks[language], block)
			}
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// textOf returns a node's words without their markup.
func textOf(node ast.Node, source []byte) (words string) {
	if leaf, ok := node.(*ast.Text); ok {
		if words = string(leaf.Value(source)); leaf.SoftLineBreak() {
			words += " "
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if words += textOf(child, source); child.Kind() == tables.KindTableCell {
			words += " | "
		}
	}
	return words
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := fs.ReadFile(root, path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// glob fails the test if nothing matches.
func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := fs.Glob(root, pattern)
	if len(paths) == 0 {
		t.Errorf("no file matches %s: %v", pattern, err)
	}
	return paths
}
