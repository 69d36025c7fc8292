// Package revision keeps the history of a set or a project: which revisions of its source have
// been applied, with what result, and which one a rollback has pinned.
//
// A [Log] is stored as JSON in a record. Its methods are pure: they are given the time, and
// return a new Log that shares nothing which they change.
package revision
