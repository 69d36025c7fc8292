// Package gitdir tells which git work tree and repository a path lies in. It reads
// the files of git. Only [Revision] runs the program, where that is installed.
package gitdir

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/disk"
)

// Top returns the top of the git work tree that dir is in, or "". It goes by the
// path as it is written, so that a link which is swapped from one checkout to the
// next, as by git-sync, leaves the rest of the path the same.
func Top(dir string) string {
	for top := range disk.Ancestors(dir) {
		// In a linked work tree or a submodule, this is a file.
		if _, err := os.Stat(filepath.Join(top, ".git")); err == nil {
			return top
		}
	}
	return ""
}

var (
	originURL = regexp.MustCompile(`(?m)^\s*\[remote "origin"\][^\[]*?^\s*url\s*=\s*"?([^\s"?]+)`)
	lastOfURL = regexp.MustCompile(`[/:](\w[\w.-]*?)(?:\.git)?/*$`)
)

// Repository returns the name that ends the URL of a work tree's remote "origin", or
// "". The rest of the URL differs among forks, mirrors and protocols, and may hold a token.
func Repository(top string) string {
	if top == "" {
		return ""
	}
	_, config := gitDir(top)
	url := originURL.FindSubmatch(config)
	// The folder of another checkout on this machine may have any name.
	if url == nil || !strings.Contains(string(url[1]), ":") && !strings.HasSuffix(string(url[1]), ".git") {
		return ""
	}
	return strings.ToLower(NameOf(string(url[1])))
}

// NameOf returns the name of the directory that a clone of a URL gets, or "".
func NameOf(url string) string {
	if name := lastOfURL.FindStringSubmatch(url); name != nil {
		return name[1]
	}
	return ""
}

// Marker returns the one file that makes [Top] and [Repository] take a directory for a work
// tree of the named repository. Its path is slash-separated.
func Marker(repository string) (path string, content []byte) {
	return ".git/config", []byte("[remote \"origin\"]\n\turl = mirror:" + repository + "\n")
}

// gitDir returns git's directory for a work tree, and the text of its repository's
// configuration, which is empty if there is none.
func gitDir(top string) (dir string, config []byte) {
	dir = filepath.Join(top, ".git")
	dir = redirected(dir, top, dir)
	config, _ = disk.ReadFile(filepath.Join(redirected(filepath.Join(dir, "commondir"), dir, dir), "config"))
	return dir, config
}

// redirected returns the directory that a file of git's names, relative to base, or
// otherwise if there is no such file.
func redirected(file, base, otherwise string) string {
	content, err := disk.ReadFile(file)
	if err != nil {
		return otherwise
	}
	dir := strings.TrimSpace(strings.TrimPrefix(string(content), "gitdir:"))
	if filepath.IsAbs(dir) {
		return dir
	}
	// A ".." starts from where the links in base lead.
	base, _, _ = disk.Resolve(base)
	return filepath.Join(base, dir)
}
