// Package ui holds the widgets that the page's panels are built from.
//
// A widget with a callback is a component. go-app compares plain handlers by code
// pointer, so their closures go stale; a component's func field is always renewed.
package ui
