package gittest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Repo is a repository of a [Server], with the branch main. It is a work tree too, whose
// remote "origin" is its URL, so it also serves as somebody's clone.
type Repo struct {
	// URL ends in .git. FileURL is the same repository as file://.
	URL, FileURL string
	// Dir is the top of the work tree.
	Dir string

	t    testing.TB
	name string
}

// Repo makes an empty repository. Its name may have slashes.
func (s *Server) Repo(name string) *Repo {
	s.t.Helper()
	name += ".git"
	r := &Repo{t: s.t, name: name, URL: s.URL + "/" + name, Dir: filepath.Join(s.root, name)}
	r.FileURL = "file://" + filepath.ToSlash(r.Dir)
	check(s.t, os.MkdirAll(r.Dir, 0o700))
	r.Git("init", "--quiet", "--template=", "--initial-branch=main")
	r.Git("remote", "add", "origin", r.URL)
	return r
}

// NewRepo makes an empty repository on a server of its own.
func NewRepo(t testing.TB, name string) (*Repo, *Server) {
	t.Helper()
	s := NewServer(t)
	return s.Repo(name), s
}

// Git runs git in the work tree, and returns its output without the last newline.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	cmd := exec.CommandContext(r.t.Context(), "git", append([]string{"-c", "gc.auto=0", "-c", "maintenance.auto=false"}, args...)...)
	var complaint strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = r.Dir, append(isolation(), "PATH="+os.Getenv("PATH")), &complaint
	output, err := cmd.Output()
	if err != nil {
		r.t.Fatalf("git %s: %v\n%s", strings.Join(args, " "), err, &complaint)
	}
	return strings.TrimSuffix(string(output), "\n")
}

// Write changes the work tree. A file whose content is "" is removed, and "-> TARGET" makes a link.
func (r *Repo) Write(files map[string]string) {
	r.t.Helper()
	for name := range files {
		_ = os.RemoveAll(filepath.Join(r.Dir, name)) // If it was there and stays, the test notices.
	}
	for name, content := range files {
		if content == "" {
			continue
		}
		path := filepath.Join(r.Dir, name)
		check(r.t, os.MkdirAll(filepath.Dir(path), 0o700))
		if target, ok := strings.CutPrefix(content, "-> "); ok {
			check(r.t, os.Symlink(target, path))
		} else {
			check(r.t, os.WriteFile(path, []byte(content), 0o600))
		}
	}
}

// Commit is [Repo.Write] and a commit of everything, which the server has at once. It returns the commit.
func (r *Repo) Commit(files map[string]string) string {
	r.t.Helper()
	r.Write(files)
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--message=change")
	return r.Git("rev-parse", "HEAD")
}

// Tag puts an annotated tag on the last commit, or moves it there.
func (r *Repo) Tag(name string) {
	r.t.Helper()
	r.Git("tag", "--force", "--annotate", "--message="+name, name)
}

// Rewind moves the branch back to a commit, as a forced push does.
func (r *Repo) Rewind(commit string) {
	r.t.Helper()
	r.Git("reset", "--quiet", "--hard", commit)
}

// Submodule puts a commit of the repository at a URL in a directory, and commits that.
func (r *Repo) Submodule(dir, url, commit string) string {
	r.t.Helper()
	check(r.t, os.MkdirAll(filepath.Join(r.Dir, dir), 0o700))
	r.Git("config", "--file=.gitmodules", "submodule."+dir+".path", dir)
	r.Git("config", "--file=.gitmodules", "submodule."+dir+".url", url)
	r.Git("update-index", "--add", "--cacheinfo", "160000,"+commit+","+dir)
	return r.Commit(nil)
}
