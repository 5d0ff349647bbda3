package main

import (
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"path/filepath"
	"slices"
)

var formulaFiles = []string{"formula.go", "elementary.go", "activations.go", "losses.go", "optimizers.go"}

// A source is the type-checked Go of the kernel's formulas.
type source struct {
	info      types.Info
	functions map[string]*ast.FuncDecl
	formulas  []string // function names, by Formula
	constants []uint64 // the bits of those that translated formulas have used
}

func readSource(dir string) (*source, error) {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range formulaFiles {
		file, err := parser.ParseFile(positions, filepath.Join(dir, name), nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	s := &source{info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}}, functions: map[string]*ast.FuncDecl{}}
	checker := types.Config{Importer: importer.ForCompiler(positions, "source", nil)}
	if _, err := checker.Check("kernel", positions, files, &s.info); err != nil {
		return nil, err
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				s.functions[node.Name.Name] = node
			case *ast.ValueSpec:
				if node.Names[0].Name == "formulas" {
					s.readTable(node.Values[0].(*ast.CompositeLit))
				}
			}
		}
	}
	return s, nil
}

func (s *source) readTable(table *ast.CompositeLit) {
	s.formulas = make([]string, len(table.Elts))
	for _, element := range table.Elts {
		entry := element.(*ast.KeyValueExpr)
		s.formulas[s.integer(entry.Key)] = types.ExprString(entry.Value)
	}
}

// integer returns the value of a constant expression.
func (s *source) integer(e ast.Expr) uint64 {
	value, _ := constant.Uint64Val(s.info.Types[e].Value)
	return value
}

// constant returns the offset of e's value in the table of constants, if it has one.
func (s *source) constant(e ast.Expr) (offset int, ok bool) {
	known := s.info.Types[e]
	if known.Value == nil {
		return 0, false
	}
	var bits uint64
	if known.Type == types.Typ[types.Uint64] {
		bits = s.integer(e)
	} else {
		value, _ := constant.Float64Val(known.Value)
		bits = math.Float64bits(value)
	}
	if !slices.Contains(s.constants, bits) {
		s.constants = append(s.constants, bits)
	}
	return slices.Index(s.constants, bits) * vectorSize, true
}
