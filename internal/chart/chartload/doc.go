// Package chartload reads the local files that Charts name: a chart's directory or archive,
// files of values, and patches. It also tells which charts the paths of an input name.
//
// Each scan reads those files again, as a change is found by content. What has not changed
// is not unpacked or checked again, and gives the same [chartspec.Chart].
package chartload
