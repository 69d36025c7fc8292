package git

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"time"

	"oras.land/oras-go/v2/registry/remote/auth"
)

// helperLogin returns what git's credential helpers have for a URL. That is nothing if git
// is not installed, or would have to ask somebody.
func helperLogin(ctx context.Context, u *url.URL) (login auth.Credential) {
	const maxWait = 30 * time.Second
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	cmd := exec.CommandContext(ctx, "git", "credential", "fill")
	cmd.Env = append(os.Environ(), "GIT_TERMINAL_PROMPT=0", "GIT_ASKPASS=", "SSH_ASKPASS=", "GCM_INTERACTIVE=never")
	cmd.Stdin = strings.NewReader("url=" + u.String() + "\n\n")
	cmd.WaitDelay = time.Second
	output, err := cmd.Output()
	if err != nil {
		return auth.EmptyCredential
	}
	for line := range strings.Lines(string(output)) {
		switch key, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "="); key {
		case "username":
			login.Username = value
		case "password":
			login.Password = value
		}
	}
	return login
}
