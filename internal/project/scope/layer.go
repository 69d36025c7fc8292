package scope

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

// Inputs are what some variables were read from, whether it exists or not.
type Inputs struct {
	// Files are absolute paths.
	Files   []string
	Objects []Ref
}

// A layerReader reads the varsFrom of one layer.
type layerReader struct {
	*Cluster
	text *plaintext.Reader
	// namespace is for an object that names none. root, if set, has to hold the files.
	namespace string
	root      disk.Root
	inputs    *Inputs
	// needsObjects makes an object that cannot be read an error, if there is a cluster.
	needsObjects bool
}

// over returns the variables of a layer on top of those below it. Its fields are filled in from view.
func (r layerReader) over(ctx context.Context, below vars.Set, layer spec.Variables, view vars.Set) (vars.Set, error) {
	set := vars.Set{Values: maps.Clone(below.Values), Incomplete: below.Incomplete}
	from, fromErr := layer.From(view)
	inline, inlineErr := layer.Inline(view)
	if err := errors.Join(fromErr, inlineErr); err != nil {
		if view.Incomplete == "" || r.needsObjects && r.Objects.conn != nil {
			return set, err
		}
		return vars.Set{Values: inline, Incomplete: view.Incomplete}, nil
	}
	var errs []error
	for _, item := range from {
		values, err := r.read(ctx, item)
		switch absent := errors.Is(err, errMissing) || errors.Is(err, errOffline); {
		case err == nil:
			maps.Copy(set.Values, values)
		case absent && item.Optional:
		case errors.Is(err, errOffline):
			set = vars.Set{Values: map[string]vars.Value{}, Incomplete: fmt.Sprintf("%v; give it with --var or --vars", err)}
		case item.File == "" && !r.needsObjects:
			set = vars.Set{Values: map[string]vars.Value{}, Incomplete: r.fault(item, err).Error()}
		default:
			errs = append(errs, r.fault(item, err))
		}
	}
	maps.Copy(set.Values, inline)
	return set, errors.Join(errs...)
}

func (r layerReader) fault(item spec.From, err error) changeset.Problem {
	if errors.Is(err, errMissing) {
		err = fmt.Errorf("%w; create it, or write optional: true", err)
	}
	return changeset.Problem{Source: r.Project.File, Line: item.Line, Err: fmt.Errorf("varsFrom: %w", err)}
}

func (r layerReader) read(ctx context.Context, item spec.From) (map[string]vars.Value, error) {
	if item.File != "" {
		return r.file(ctx, item.File)
	}
	ref := Ref{Secret: item.Secret != "", Namespace: cmp.Or(item.Namespace, r.namespace), Name: cmp.Or(item.Secret, item.ConfigMap)}
	r.inputs.Objects = append(r.inputs.Objects, ref)
	data, err := r.Objects.data(ctx, ref)
	values := make(map[string]vars.Value, len(data))
	for name, text := range data {
		// The object may be for other uses too, and have a key such as tls.crt.
		if vars.IsName(name) && !spec.IsBuiltIn(name) && utf8.ValidString(text) {
			values[name] = vars.Value{Text: text, Secret: ref.Secret}
		}
	}
	return values, err
}

func (r layerReader) file(ctx context.Context, name string) (map[string]vars.Value, error) {
	path := filepath.Join(r.Dir, filepath.FromSlash(name))
	r.inputs.Files = append(r.inputs.Files, path)
	if err := Confine(r.root, path); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the file %s %w", name, errMissing)
	}
	content, err := disk.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return ParseFile(ctx, r.text, name, content)
}

// ParseFile returns the variables of a file, which may be encrypted. Its error has the file's name.
func ParseFile(ctx context.Context, text *plaintext.Reader, name string, content []byte) (map[string]vars.Value, error) {
	values, err := text.Variables(ctx, name, content)
	if err != nil {
		var errs []error
		for _, fault := range yamldoc.Problems(err) {
			errs = append(errs, changeset.Problem{Source: name, Line: fault.Line, Err: fault.Err})
		}
		return nil, errors.Join(errs...)
	}
	maps.DeleteFunc(values, func(name string, _ vars.Value) bool { return spec.IsBuiltIn(name) })
	return values, nil
}

// Confine returns [disk.ErrOutside] if an absolute path leads out of a root, whether it exists or not.
func Confine(root disk.Root, path string) error {
	if root == "" {
		return nil
	} else if _, _, err := root.Resolve(path); errors.Is(err, disk.ErrOutside) {
		return err
	}
	return nil
}
