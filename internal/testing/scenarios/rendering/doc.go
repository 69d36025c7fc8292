// Package rendering tests what a chart's generated values, lookups and secrets come to in a real
// cluster: what is written, and what is shown. The tests of package chart have the decisions.
package rendering
