// Package notify posts each change of the state of a set or a project to a URL, as JSON with a
// text that Slack shows.
//
// A [Notifier] is told the state after every pass, and works out what is news. It posts from a
// goroutine of its own, so a receiver that is slow or down delays nothing. The URL is a secret:
// no error has any part of it.
package notify
