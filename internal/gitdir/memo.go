package gitdir

import (
	"os"
	"path/filepath"
	"sync"
)

// A Memo remembers what [Top] and [Repository] have found, for the many paths of one work tree.
// It is safe for concurrent use. The zero value is empty, and nil remembers nothing.
type Memo struct{ tops, repositories sync.Map }

// Top is as the function of that name.
func (m *Memo) Top(dir string) string {
	if m == nil {
		return Top(dir)
	} else if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
		return dir
	}
	return remembered(&m.tops, filepath.Dir(dir), Top)
}

// Repository is as the function of that name.
func (m *Memo) Repository(top string) string {
	if m == nil {
		return Repository(top)
	}
	return remembered(&m.repositories, top, Repository)
}

// Forget has the files of git read anew.
func (m *Memo) Forget() {
	m.tops.Clear()
	m.repositories.Clear()
}

func remembered(known *sync.Map, key string, find func(string) string) string {
	value, ok := known.Load(key)
	if !ok {
		value, _ = known.LoadOrStore(key, find(key))
	}
	return value.(string)
}
