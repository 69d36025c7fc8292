package flux

import (
	"path"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/project/importer/draft"
)

const ignoreFile = ".sourceignore"

// checkIgnored notes each file of a unit that Flux does not see, and that tend would apply.
func (c *cluster) checkIgnored(u *unit) {
	checked := map[string]bool{}
	for _, o := range u.objects {
		if !checked[o.File] && c.isIgnored(o.File) {
			u.Findings = append(u.Findings, draft.Finding{Place: o.File, Gap: true, Text: "a " + ignoreFile + " hides it from Flux, and tend reads none; name it in the app's skip"})
		}
		checked[o.File] = true
	}
}

func (c *cluster) isIgnored(file string) bool {
	var patterns []gitignore.Pattern
	parts := strings.Split(file, "/")
	for depth := range parts {
		content, _ := disk.ReadFile(c.repo.Path(path.Join(path.Join(parts[:depth]...), ignoreFile))) // Few directories have one.
		for line := range strings.Lines(string(content)) {
			if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
				patterns = append(patterns, gitignore.ParsePattern(line, parts[:depth]))
			}
		}
	}
	return gitignore.NewMatcher(patterns).Match(parts, false)
}
