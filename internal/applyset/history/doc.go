// Package history finds out what has happened to objects before a set had them: which Jobs another set
// has run, and which sources another tool has installed. The set's own record cannot tell.
package history
