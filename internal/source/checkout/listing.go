// Package checkout keeps the files of one revision in a directory, and changes them into those of another.
//
// A fetch puts contents into a [Store], and describes the revision as a [Listing]. [Dir.Replace]
// then writes the files that differ. Nothing in a listing can reach outside the directory.
package checkout

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/gitdir"
)

const (
	maxName = 255
	maxPath = 1024
	// maxLinks is how many links Linux follows in one path.
	maxLinks = 40
)

// Limits bound what a remote can make tend hold. A field that is zero has its default.
type Limits struct {
	// Files is the number of files and directories. The default is 200,000.
	Files int
	// FileSize and TotalSize are in bytes. The defaults are 100 MiB and 1 GiB.
	FileSize, TotalSize int64
}

func (l Limits) withDefaults() Limits {
	return Limits{cmp.Or(l.Files, 200_000), cmp.Or(l.FileSize, 100<<20), cmp.Or(l.TotalSize, 1<<30)}
}

// CheckCount refuses too many files.
func (l Limits) CheckCount(files int) error {
	if files > l.Files {
		return fmt.Errorf("it has more than the limit of %d files; keep the manifests in a smaller repository", l.Files)
	}
	return nil
}

// CheckFile refuses a file that is too large.
func (l Limits) CheckFile(size int64) error {
	if size < 0 || size > l.FileSize {
		return fmt.Errorf("it has a file that is larger than the limit of %d MiB; keep that elsewhere", l.FileSize>>20)
	}
	return nil
}

// CheckTotal refuses too many bytes.
func (l Limits) CheckTotal(size int64) error {
	if size > l.TotalSize {
		return fmt.Errorf("it is larger than the limit of %d MiB; keep the manifests in a smaller repository", l.TotalSize>>20)
	}
	return nil
}

// An Entry is a file or a link.
type Entry struct {
	// Sum names the content in a [Store]. The content of a link is its target.
	Sum  string
	Link bool
}

// A Listing has the files of a revision, by their slash-separated paths. Directories are implied.
type Listing map[string]Entry

// Add adds a file that a remote has named, unless the name is unsafe.
func (l Listing) Add(name string, e Entry) error {
	if err := CheckName(name); err != nil {
		return err
	}
	l[name] = e
	return nil
}

// CheckName refuses a path that leads out of a directory, is git's own, or is too long for a file system.
func CheckName(name string) error {
	if len(name) > maxPath {
		return fmt.Errorf("the path %.60q… is longer than the limit of %d bytes; shorten it", name, maxPath)
	}
	if _, err := filepath.Localize(name); err != nil || name == "." {
		return fmt.Errorf("the path %q leads out of the repository, or is not valid on this system; rename it", name)
	}
	for element := range strings.SplitSeq(name, "/") {
		if strings.EqualFold(element, ".git") || strings.EqualFold(element, disk.BlockedLink) || len(element) > maxName {
			return fmt.Errorf("no file can have the path %q; rename it", name)
		}
	}
	return nil
}

// checkNesting refuses a file below another, which may be a link that leads anywhere.
func (l Listing) checkNesting() error {
	for name := range l {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if _, ok := l[dir]; ok {
				return fmt.Errorf("%q is both a file and a directory", dir)
			}
		}
	}
	return nil
}

// leadsOut reports whether a link leaves the directory at any step. targets has all links. It
// follows them as the system would, since "a/.." need not be "." if a is a link.
func leadsOut(link string, targets map[string]string) bool {
	at, todo := path.Dir(link), []string{path.Base(link)}
	for followed := 0; len(todo) > 0; {
		next := path.Join(at, todo[0])
		todo = todo[1:]
		target, isLink := targets[next]
		switch {
		case !fs.ValidPath(next), isLink && (path.IsAbs(target) || strings.ContainsAny(target, `\:`)):
			return true
		case !isLink:
			at = next
		case followed == maxLinks:
			return true
		default:
			followed++
			todo = append(strings.Split(target, "/"), todo...)
		}
	}
	return false
}

// Mark makes the directory at a prefix look like the top of a work tree of the named repository.
// A set then remembers its paths as it would those of a clone.
func (l Listing) Mark(prefix, repository string, contents *Store) error {
	name, content := gitdir.Marker(repository)
	sum := disk.Checksum(content)
	l[prefix+name] = Entry{Sum: sum}
	return contents.Put(sum, content)
}
