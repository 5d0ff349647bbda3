// Package manual holds the tests that keep the READMEs and docs/ true.
package manual
