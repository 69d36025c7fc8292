// Package chart renders a Chart to the objects that it declares, with the cluster in view.
//
// [Renderer.Render] fetches the chart, merges its values, and decides whether that is a new revision.
// It then runs the templates until their output is stable: package stable gives them the generated
// values of the last run, or the live ones, and a lookup that misses is answered from the chart's own
// output. One more run, on stand-ins for all that is secret, shows which fields are sensitive.
//
// Nothing here writes to a cluster. What has to be kept is in the [release.Record] that it returns.
package chart
