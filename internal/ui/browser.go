package ui

import (
	"cmp"
	"context"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// OpenBrowser has the user's browser show the first page, and returns a function that cleans up after that.
//
// Any local user can read the arguments of a program. So the browser is given a private file that leads to the page.
func (s *Server) OpenBrowser(ctx context.Context) (cleanUp func(), _ error) {
	dir, err := os.MkdirTemp("", "tend-ui-")
	if err != nil {
		return func() {}, err
	}
	cleanUp = func() { _ = os.RemoveAll(dir) } // Its token is worth nothing by then.
	file := filepath.Join(dir, "tend.html")
	page := `<!doctype html><meta name="referrer" content="no-referrer"><meta http-equiv="refresh" content="0;url=` + html.EscapeString(s.URL()) + `"><title>tend</title>`
	if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
		return cleanUp, err
	}
	opener := cmp.Or(map[string]string{"darwin": "open", "windows": "explorer"}[runtime.GOOS], "xdg-open")
	// It may be the browser itself, which outlasts this process.
	cmd := exec.CommandContext(context.WithoutCancel(ctx), opener, file)
	if err := cmd.Start(); err != nil {
		return cleanUp, err
	}
	return cleanUp, cmd.Process.Release()
}
