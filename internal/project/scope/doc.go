// Package scope works out the variables and the keys that each app of a project has in one cluster.
//
// Variables come in layers, and a later one prevails: the project's, the cluster's, the app's, those
// of the command line, and the built-in ones. Within a layer, vars prevail over varsFrom.
//
// A ConfigMap or a Secret of the first two layers may be missing, because an app is yet to create it.
// It might set any variable, so then just those of later layers are known.
package scope
