package manifest

import (
	"context"
	"maps"
	"slices"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

// variables are [Options.Vars] and [Options.VarFiles].
type variables struct {
	given map[string]string
	files []*fswalk.Aside
	// hosted, if set, gives all variables in place of those.
	hosted func() vars.Set
}

func newVariables(opts Options, within disk.Root) (variables, error) {
	v := variables{given: maps.Clone(opts.Vars)}
	for _, path := range opts.VarFiles {
		file, err := fswalk.NewAside(path)
		if err != nil {
			return variables{}, err
		}
		file.Within = within
		// Of a file that is named twice, the later place counts.
		v.files = append(slices.DeleteFunc(v.files, func(other *fswalk.Aside) bool { return other.Source == file.Source }), file)
	}
	return v, vars.Check(v.given)
}

// load reads the variables anew, and gives them to text. It returns their checksum, and
// the files of them that have faults.
func (v variables) load(ctx context.Context, text *plaintext.Reader) (checksum string, broken []File) {
	if v.hosted != nil {
		return text.SetVariables(v.hosted()), nil
	}
	set := vars.Set{Values: map[string]vars.Value{}}
	for _, file := range v.files {
		var values map[string]vars.Value
		content, err := file.Read(ctx)
		if err == nil {
			values, err = text.Variables(ctx, file.Source, content)
		}
		if maps.Copy(set.Values, values); err != nil {
			set.Unread, broken = file.Source, append(broken, failedAtLines(file.Source, err))
		}
	}
	for name, value := range v.given {
		set.Values[name] = vars.Value{Text: value}
	}
	return text.SetVariables(set), broken
}

// failedAtLines is [failed] for an error of package plaintext, which may hold several faults.
func failedAtLines(source string, err error) File {
	file := File{Source: source}
	for _, fault := range yamldoc.Problems(err) {
		file.Errors = append(file.Errors, apply.Error{Source: source, Line: fault.Line, Err: fault.Err})
	}
	return file
}
