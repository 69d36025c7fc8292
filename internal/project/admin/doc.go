// Package admin has the commands that work on a project without its files: [Prune], [Delete] and
// [SetPaused]. They go by the project's record, so they also serve the apps that have left.
//
// [PruneSet], [DeleteSet] and [RerunInSet] are for a set that is named by itself. They find out whether it
// is an app, and then judge its deletes over the whole project and act as its ServiceAccount.
//
// Package manage takes each step with one app. This one decides on their order, and on what they mean for each other.
package admin
