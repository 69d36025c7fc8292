// Package view makes the pages of the web view from the status API of package apply.
//
// A page is a struct of the fields that are shown, and a template. Nothing else reaches the browser, and the
// templates escape all of it.
package view

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/ui/logtail"
	"github.com/kubetend/tend/internal/ui/owned"
	"github.com/kubetend/tend/internal/ui/preview"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/kube"
)

// A Site is all that one tend ui shows.
type Site struct {
	// Root starts the path of every page.
	Root string
	// Name is that of the project or the set that the command was given, or empty for every set.
	Name string
	// ProjectPath is the project as the command was given it.
	ProjectPath string
	// Arguments name the files and say how to read them, and Flags are those of [Cluster.Flags] that all clusters share.
	Arguments, Flags []string
	Clusters         []*Cluster
}

// A Cluster is one column of the overview.
type Cluster struct {
	// Name is the project's for it, or else that of its context. Context is empty for a pod's own account.
	Name, Context string
	// InProject says that Name is the project's.
	InProject bool
	// Client is nil if the kubeconfig has no way there.
	Client *kube.Client
	// Host is the server's address, which is never shown.
	Host string
	// Flags are those by which a command reaches it, as the user.
	Flags []string
	// Namespace and Fallback are as in [apply.MonitorOptions].
	Namespace, Fallback string
	// Project or Set, if not zero, is all that is shown of it.
	Project apply.Project
	Set     apply.Set
	// Files may be nil.
	Files preview.Files

	monitor *apply.Monitor
	pool    *feeds.Pool
	owned   owned.Index
	logs    *logtail.Tails
	preview *preview.Preview
}

// Open follows the cluster until ctx ends or stop is called. changed must not block.
func (c *Cluster) Open(ctx context.Context, changed func()) (stop func()) {
	if c.Client == nil {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	c.monitor = apply.NewMonitor(ctx, c.Client, apply.MonitorOptions{Namespace: c.Namespace, Fallback: c.Fallback, Changed: changed})
	c.pool = feeds.New(ctx, (*conn.Conn)(c.Client), func(conn.Query, *store.Item) { changed() })
	c.logs = logtail.New(ctx, (*conn.Conn)(c.Client), changed)
	var wg sync.WaitGroup
	if c.Files != nil {
		c.preview = preview.New(c.Files)
		wg.Go(func() { c.preview.Run(ctx, changed) })
	}
	return func() {
		cancel()
		wg.Wait()
		c.logs.Close()
		c.pool.Close()
		c.monitor.Close()
	}
}

var errNoContext = errors.New("no way to the cluster")

func (c *Cluster) overview() apply.Overview {
	if c.monitor == nil {
		return apply.Overview{Err: errNoContext}
	}
	return c.monitor.Overview()
}

func (s *Site) cluster(name string) *Cluster {
	if i := slices.IndexFunc(s.Clusters, func(c *Cluster) bool { return c.Name == name }); i >= 0 {
		return s.Clusters[i]
	}
	return nil
}

// describe says why something of the cluster cannot be read. An error of the connection may quote the
// kubeconfig, or the output of its credential plugin, so none of its text is passed on.
func (c *Cluster) describe(what string, err error) string {
	who := "the context " + c.Context
	if c.Context == "" {
		who = "this pod's account"
	}
	switch {
	case errors.Is(err, errNoContext):
		return "The kubeconfig has no usable context " + c.Context + "."
	case apierrors.IsForbidden(err):
		return "You may not read " + what + " with " + who + "."
	case apierrors.IsUnauthorized(err):
		return "The cluster does not accept the credentials of " + who + "."
	case apierr.Code(err) != 0:
		return fmt.Sprintf("The cluster of %s answers %d %s for %s.", who, apierr.Code(err), http.StatusText(apierr.Code(err)), what)
	}
	return "The cluster of " + who + " cannot be reached. tend status says more."
}

// vetted returns a message of the engine, unless that tells of a failed connection.
func (c *Cluster) vetted(message string) string {
	if c.Host != "" && strings.Contains(message, c.Host) {
		return c.describe("it", errors.New(message))
	}
	return words.Escape(strings.ReplaceAll(message, "\n", " "))
}

func (s *Site) setURL(c *Cluster, set apply.Set) string {
	return s.Root + "/sets/" + url.PathEscape(c.Name) + "/" + url.PathEscape(set.Namespace) + "/" + url.PathEscape(set.Name)
}

func (s *Site) objectURL(c *Cluster, set apply.Set, key object.Key) string {
	parts := []string{s.setURL(c, set)}
	for part := range strings.SplitSeq(key.String(), "/") {
		parts = append(parts, url.PathEscape(part))
	}
	return strings.Join(parts, "/")
}

// A Command is something that a person may want to do, with the line to copy for it.
type Command struct{ Purpose, Line string }

// command returns a call of tend on a set.
func (c *Cluster) command(purpose, verb string, set apply.Set, more ...string) Command {
	return Command{purpose, commandLine(slices.Concat([]string{"tend", verb, set.Name}, more, []string{"-n", set.Namespace}, c.Flags))}
}

// projectCommand returns a call of tend on a project.
func (s *Site) projectCommand(c *Cluster, p apply.Project, purpose, verb string, more ...string) Command {
	args := slices.Concat([]string{"tend", verb, "-p", cmp.Or(s.ProjectPath, "PROJECT")}, more)
	if c.InProject {
		args = append(args, "--cluster", c.Name)
	}
	if p.Namespace != "" {
		args = append(args, "-n", p.Namespace)
	}
	return Command{purpose, commandLine(append(args, c.Flags...))}
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Withheld ends an argument whose value may be secret. No real argument has this character.
const Withheld = "\x00"

// commandLine quotes for a POSIX shell, as the name of an object may have any character. The shell
// refuses a line with a value that is [Withheld], until the person has filled that in.
func commandLine(args []string) string {
	quoted := make([]string, len(args))
	for i, arg := range args {
		arg, withheld := strings.CutSuffix(arg, Withheld)
		if quoted[i] = arg; !plainWord.MatchString(arg) {
			quoted[i] = "'" + strings.ReplaceAll(words.Escape(arg), "'", `'\''`) + "'"
		}
		if withheld {
			quoted[i] += `"${FILL_IN:?}"`
		}
	}
	return strings.Join(quoted, " ")
}

func keyOf(m apply.Member) object.Key { return keyOfRef(m.Ref) }

func keyOfRef(r kube.Ref) object.Key {
	return object.Key{GroupKind: r.Kind.GroupKind(), Namespace: r.Namespace, Name: r.Name}
}
