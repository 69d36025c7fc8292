package files

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/remotes"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/location"
)

// A plan says which apps a cluster has, and where their files are. It is made anew whenever
// something that it depends on may have changed.
type plan struct {
	*scope.Cluster
	// apps are sorted by name.
	apps []plannedApp
	// at is where the project's folder is, and folder its path on this machine. A local one is as it was typed.
	at     location.Location
	folder string
	// home is the project's own remote, or nil. remotes has that and all that the plan names, each as it
	// stood before the plan looked at it.
	home    *remotes.Remote
	remotes map[*remotes.Remote]remotes.State
	user    *remotes.User
	// pin is the one that the plan was made for, or nil.
	pin *revision.Versions
	// own has the project's file and its files of variables, free of links.
	own map[string]bool
	// watch has the directories in which a change may change the plan, and dirs those in order.
	watch *fswalk.WatchList
	dirs  []string
}

// A planner makes the plans of one cluster. It parses and decrypts only what has changed.
type planner struct {
	project *Project
	target  Target
	objects *scope.Objects
	user    *remotes.User
	text    *plaintext.Reader
	// parsed is what content declares.
	content []byte
	parsed  *spec.Project
}

// plan returns the plan of the files as they are now. With an error, it has only what that depends on.
func (p *planner) plan(ctx context.Context) (*plan, error) {
	made := &plan{
		Cluster: &scope.Cluster{Namespace: p.target.Namespace, Objects: p.objects, SOPS: p.project.sops},
		folder:  filepath.Dir(p.project.file), own: map[string]bool{}, watch: fswalk.NewWatchList(),
		at: p.project.at, home: p.project.home, user: p.user, pin: p.project.pin.Load(),
	}
	made.at.Path, made.remotes = path.Dir(made.at.Path), map[*remotes.Remote]remotes.State{}
	if made.home != nil {
		made.remotes[made.home] = made.home.State()
	}
	err := p.fill(ctx, made)
	made.dirs, made.watch = made.watch.Sorted(), nil
	return made, err
}

func (p *planner) fill(ctx context.Context, made *plan) error {
	file, err := disk.Absolute(p.project.file)
	if err != nil {
		return fmt.Errorf("locating %s: %w", p.project.file, err)
	}
	made.Dir = filepath.Dir(file)
	made.addOwn(file)
	if made.Remote = made.home != nil; made.Remote {
		made.Top = disk.Root(made.home.Dir())
	} else if made.Top, err = disk.NewRoot(cmp.Or(gitdir.Top(made.Dir), made.Dir)); err != nil {
		return fmt.Errorf("%s: %w", made.folder, disk.Unreadable(err))
	}
	if made.Project, err = p.parse(file); err != nil {
		return err
	} else if made.Cluster.Cluster, err = made.Project.Cluster(p.target.Cluster); err != nil {
		return err
	} else if made.Given, err = p.project.given.Read(ctx, made.watch); err != nil {
		return err
	}
	p.text.Begin(time.Now())
	err = made.Load(ctx, p.text)
	p.text.Forget()
	for _, file := range slices.Concat(made.Inputs.Files, p.project.options.VarFiles) {
		made.addOwn(file)
	}
	if err != nil {
		return err
	}
	apps, err := made.Project.Place(p.target.Cluster, made)
	if err != nil {
		return err
	}
	var faults []error
	for _, app := range apps {
		planned, err := made.locate(app)
		if made.apps = append(made.apps, planned); err != nil && len(faults) < maxFaults {
			faults = append(faults, app.Fault("path", err))
		}
	}
	return errors.Join(faults...)
}

// maxFaults is as many as a file reports.
const maxFaults = 20

func (p *planner) parse(file string) (*spec.Project, error) {
	opened := p.project.spec
	content, err := readProjectFile(opened.File, file)
	if err != nil {
		return nil, err
	} else if p.parsed != nil && bytes.Equal(content, p.content) {
		return p.parsed, nil
	}
	parsed, err := spec.Parse(opened.File, content)
	if err != nil {
		return nil, err
	} else if parsed.Name != opened.Name || parsed.Namespace != opened.Namespace {
		return nil, changeset.Problem{Source: opened.File, Err: fmt.Errorf(
			"its metadata has changed, and this process serves the project %s; restore that, or start tend anew for another project", opened.Name)}
	}
	p.content, p.parsed = content, parsed
	return parsed, nil
}

// addOwn notes a file that the plan depends on.
func (p *plan) addOwn(file string) {
	file, err := disk.Absolute(file)
	if info, statErr := os.Stat(file); err != nil || statErr == nil && !info.Mode().IsRegular() {
		return
	}
	p.watch.AddRoute(file)
	if target, _, err := disk.Resolve(file); err == nil {
		p.own[target] = true
	}
}

// pathOf returns the path of something that the project's file names. It cannot be taken for "-" or for a URL.
func (p *plan) pathOf(name string) string {
	if joined := filepath.Join(p.folder, filepath.FromSlash(name)); joined != "-" {
		return joined
	}
	return "./-"
}
