package report

import (
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/kube"
)

// These types are promised to scripts by docs/commands.md. No array is ever
// null, and only "diff" is ever left out.

type refJSON struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
	Source     string `json:"source"`
}

type changeJSON struct {
	refJSON
	Action  apply.Action `json:"action"`
	Message string       `json:"message"`
	Diff    string       `json:"diff,omitempty"`
}

type memberJSON struct {
	refJSON
	Ready   bool     `json:"ready"`
	Message string   `json:"message"`
	Paused  bool     `json:"paused"`
	Shared  bool     `json:"shared"`
	Held    string   `json:"held"`
	Added   []string `json:"added"`
	File    string   `json:"file,omitempty"`
	Hook    string   `json:"hook,omitempty"`
	Cause   string   `json:"cause,omitempty"`
}

type chartJSON struct {
	Namespace string `json:"namespace"`
	Release   string `json:"release"`
	Name      string `json:"name"`
	Version   string `json:"version"`
	Source    string `json:"source"`
	Revision  int    `json:"revision"`
	Succeeded bool   `json:"succeeded"`
}

type errorJSON struct {
	Source  string `json:"source"`
	Message string `json:"message"`
}

type setJSON struct {
	Name      string      `json:"name"`
	Namespace string      `json:"namespace"`
	Revision  string      `json:"revision"`
	Pinned    string      `json:"pinned,omitempty"`
	Paths     []string    `json:"paths"`
	Paused    bool        `json:"paused"`
	Deleted   bool        `json:"deleted"`
	Held      int         `json:"held"`
	Errors    int         `json:"errors"`
	Writer    *writerJSON `json:"writer"`
	// These are only for the apps of a project.
	Project string      `json:"project,omitempty"`
	State   apply.State `json:"state,omitempty"`
	Left    bool        `json:"left,omitempty"`
	Cause   string      `json:"cause,omitempty"`
}

type writerJSON struct {
	Command    string    `json:"command"`
	Host       string    `json:"host"`
	PID        int       `json:"pid"`
	Since      time.Time `json:"since"`
	Checksum   string    `json:"checksum"`
	StaleCause string    `json:"staleCause,omitempty"`
	StaleSince time.Time `json:"staleSince,omitzero"`
}

func (p Printer) runJSON(r Run) {
	p.problems(r.Warnings, nil, r.Err)
	p.Out.JSON(struct {
		Objects []changeJSON `json:"objects"`
		Errors  []errorJSON  `json:"errors"`
	}{array(r.Changes, newChangeJSON), errorsJSON(r.Errors, r.Err)})
}

func (p Printer) setsJSON(sets []apply.Summary, fatal error) {
	p.Out.JSON(struct {
		Sets   []setJSON   `json:"sets"`
		Errors []errorJSON `json:"errors"`
	}{array(sets, newSetJSON), errorsJSON(damageOf(sets), fatal)})
}

func (p Printer) statusJSON(s apply.Status, fatal error) {
	var set *setJSON
	if fatal == nil || s.Name != "" {
		set = new(newSetJSON(s.Summary))
	}
	p.Out.JSON(struct {
		Set     *setJSON     `json:"set"`
		Charts  []chartJSON  `json:"charts,omitempty"`
		Objects []memberJSON `json:"objects"`
		Errors  []errorJSON  `json:"errors"`
	}{set, array(s.Charts, func(c apply.Chart) chartJSON { return chartJSON(c) }), array(s.Members, newMemberJSON), errorsJSON(s.Errors, fatal)})
}

func newRefJSON(ref kube.Ref, source string) refJSON {
	return refJSON{ref.Kind.GroupVersion().String(), ref.Kind.Kind, ref.Namespace, ref.Name, source}
}

func newChangeJSON(c apply.Change) changeJSON {
	return changeJSON{
		refJSON: newRefJSON(c.Ref, c.Source),
		Action:  c.Action,
		Message: withLine(c.Source, c.Line, c.Message),
		Diff:    c.Diff,
	}
}

func newMemberJSON(m apply.Member) memberJSON {
	return memberJSON{
		refJSON: newRefJSON(m.Ref, m.Source),
		Ready:   m.Ready,
		Message: m.Message,
		Paused:  m.Paused,
		Shared:  m.Shared,
		Held:    m.Held,
		Added:   append([]string{}, m.Added...),
		File:    m.File,
		Hook:    m.Hook,
		Cause:   m.Cause,
	}
}

func newSetJSON(s apply.Summary) setJSON {
	set := setJSON{
		Name:      s.Name,
		Namespace: s.Namespace,
		Revision:  s.Revision,
		Pinned:    s.Pinned,
		Paths:     append([]string{}, s.Paths...),
		Paused:    s.Paused,
		Deleted:   s.Deleted,
		Held:      s.HeldCount,
		Errors:    s.ErrorCount,
		Writer:    newWriterJSON(s.Writer),
	}
	if set.Project = projectOf(s); set.Project != "" {
		set.State, set.Left, set.Cause = s.State(), s.Left, s.Cause
	}
	return set
}

func newWriterJSON(w *apply.Writer) *writerJSON {
	if w == nil {
		return nil
	}
	return &writerJSON{w.Command, w.Host, w.PID, w.Since.UTC().Truncate(time.Second), w.Checksum, w.StaleCause, w.StaleSince}
}

func errorsJSON(errs []apply.Error, fatal error) []errorJSON {
	out := array(errs, func(e apply.Error) errorJSON {
		return errorJSON{e.Source, withLine(e.Source, e.Line, e.Err.Error())}
	})
	if fatal != nil {
		out = append(out, errorJSON{Message: fatal.Error()})
	}
	return out
}

// withLine leads a message with its place, as the line has no key of its own.
func withLine(source string, line int, message string) string {
	if source == "" || line == 0 || message == "" {
		return message
	}
	return words.Place(source, line) + ": " + message
}

// array converts each item. Its result is never nil.
func array[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i, v := range from {
		to[i] = convert(v)
	}
	return to
}
