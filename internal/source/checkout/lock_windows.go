package checkout

import "os"

// hold has nothing to do, as Windows removes no file that is open.
func hold(*os.File) error { return nil }

// isFree reports whether no process holds a file, which it removes if so.
func isFree(path string) bool { return os.Remove(path) == nil }
