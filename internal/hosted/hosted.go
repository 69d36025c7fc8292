// Package hosted holds what a project decides for the reader of one of its apps, and that a
// reader of paths decides by itself.
package hosted

import (
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/vars"
)

// An App is what the project gives. Its functions are called only during a read.
type App struct {
	// Variables returns all of the app's variables. The set is not changed afterwards.
	Variables func() vars.Set
	// IsAside reports whether the file at a path, which is free of links, is the project's own and no manifest.
	IsAside func(path string) bool
	// Still says that the files cannot change during a read, so that one scan of them is enough.
	Still bool
	// SOPS may be shared. The project resumes it.
	SOPS   *decrypt.SOPS
	Render release.RenderFunc
	// Git is shared by all apps. The project has it forget.
	Git *gitdir.Memo
}

// Sealed carries an [App] through public types without exporting its fields.
type Sealed struct{ app *App }

// Seal wraps an app so that users of the public types cannot reach its fields.
func Seal(app App) Sealed { return Sealed{&app} }

// Open returns the app that was sealed, or nil.
func (s Sealed) Open() *App { return s.app }
