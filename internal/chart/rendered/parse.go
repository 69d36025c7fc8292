package rendered

import (
	"fmt"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/objfile"
)

// An Error is a fault in what a template has given.
type Error struct {
	Template string
	changeset.Problem
}

func (e Error) Error() string {
	return fmt.Sprintf("in the output of %s, at line %d: %v", e.Template, e.Line, e.Err)
}

// A Parser remembers what the texts of earlier runs have come to. It is safe for concurrent
// use, and the zero value is ready.
type Parser struct {
	known collections.LockedMap[[2]string, *parsed]
}

type parsed struct {
	objects  []fields.Tree
	warnings []string
	err      error
}

func (p *Parser) parse(release string, f chartspec.File) *parsed {
	id := [2]string{f.Name, string(f.Data)}
	if known := p.known.Get(id); known != nil {
		return known
	}
	file, duplicates := objfile.ParseRendered(release+"/"+f.Name, f.Data)
	result := &parsed{}
	if len(file.Errors) > 0 {
		result.err = Error{f.Name, file.Errors[0]}
	}
	for _, line := range duplicates {
		result.warnings = append(result.warnings, fmt.Sprintf("the output of %s sets a key a second time at line %d; the last one counts", f.Name, line))
	}
	for _, o := range file.Objects {
		obj, _ := fields.Decode(o.JSON) // it was encoded just now
		result.objects = append(result.objects, obj)
	}
	p.known.Set(id, result)
	return result
}

// Objects returns the objects of one file as they are written. They must not be changed.
func (p *Parser) Objects(release string, f chartspec.File) []fields.Tree {
	return p.parse(release, f).objects
}
