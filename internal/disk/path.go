package disk

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Resolve returns path without links, and whether it is a directory.
func Resolve(path string) (target string, isDir bool, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		return "", false, err
	}
	info, err := os.Stat(target)
	if err != nil {
		return "", false, err
	}
	return target, info.IsDir(), nil
}

// Within reports whether path is dir or lies below it. Both must be clean.
func Within(path, dir string) bool {
	const slash = string(filepath.Separator)
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, slash)+slash)
}

// HasAncestor reports whether path or one of its ancestors is in the set.
func HasAncestor(set map[string]bool, path string) bool {
	for dir := range Ancestors(path) {
		if set[dir] {
			return true
		}
	}
	return false
}

// Ancestors yields a clean path, and then each directory above it.
func Ancestors(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && filepath.Dir(dir) != dir {
			dir = filepath.Dir(dir)
		}
	}
}

// Absolute is filepath.Abs, except that a ".." leads where it leads for the
// system. After a link, also one in $PWD, that is not the lexical parent.
func Absolute(path string) (string, error) {
	parts := strings.Split(filepath.ToSlash(path), "/")
	for i, part := range slices.Backward(parts) {
		if part != ".." {
			continue
		}
		head := strings.Join(parts[:i+1], "/")
		if !filepath.IsAbs(path) {
			wd, err := os.Getwd()
			if err != nil {
				return "", err
			}
			head = wd + "/" + head
		}
		if dir, err := filepath.EvalSymlinks(head); err == nil {
			return filepath.Join(dir, filepath.Join(parts[i+1:]...)), nil
		}
		break
	}
	return filepath.Abs(path)
}

// Beside returns the path of a name that a file uses. It is not clean, for the reason that
// [Absolute] gives.
func Beside(file, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Dir(file) + string(filepath.Separator) + filepath.FromSlash(name)
}
