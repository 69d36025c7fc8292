// Package manage has the commands that work on a set without its files: [SetPaused], [Prune],
// [Delete] and [Rerun], and the reading of its status. They know the set only from its record
// and from the marks on its members. An [App] has the steps of those that remove, for the apps of a project.
package manage
