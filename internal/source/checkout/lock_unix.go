//go:build unix

package checkout

import (
	"os"
	"syscall"
)

// hold locks a file until it is closed, or the process ends.
func hold(f *os.File) error { return syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }

// isFree reports whether no process holds a file.
func isFree(path string) bool {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // It was not written.
	return hold(f) == nil
}
