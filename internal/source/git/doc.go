// Package git fetches single commits of a git repository, without the git program and without a clone.
//
// A [Repository] remembers only the trees of the commit that it fetched last. It names that commit
// to the server, which then sends just what differs, as deltas against the files that are checked out.
//
// go-git reads packs, objects and repositories on the disk. Its network client is not used: that
// is configured through global variables, and has neither thin packs nor version 2 of the protocol.
package git
