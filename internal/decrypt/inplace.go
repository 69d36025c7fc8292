package decrypt

// sops prints a file in a layout of its own, without the metadata and with long values on
// many lines. So its values are put into the encrypted text, where errors can be looked up.

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

var errLayout = errors.New(`the file is encrypted with SOPS, and has since been given aliases or braces; have it written anew by "sops rotate -i"`)

// An editor gathers the edits that turn an encrypted text into its plaintext and its stand-in.
type editor struct {
	text             []byte
	content, standIn []yamledit.Edit
}

func (s *SOPS) inPlace(ctx context.Context, f *file) (Text, error) {
	plain, errs := make([][]byte, len(f.parts)), make([]error, len(f.parts))
	parallel.Each(len(f.parts), MaxRuns, func(i int) { plain[i], errs[i] = s.runPart(ctx, f.text, f.parts[i]) })
	e := editor{text: f.text}
	for i, p := range f.parts {
		err := errs[i]
		if err == nil {
			err = e.decrypt(p, plain[i])
		}
		if err == nil {
			continue
		}
		// Only files that were joined need a line to tell which is meant.
		if len(f.parts) > 1 && ctx.Err() == nil {
			var faults yamldoc.Faults
			faults.Add(p[0].Scalars[0].Line, err)
			err = faults.Err()
		}
		return Text{}, err
	}
	return Text{Content: e.splice(e.content), StandIn: e.splice(e.standIn)}, nil
}

func (s *SOPS) runPart(ctx context.Context, text []byte, p part) ([]byte, error) {
	documents := make([][]byte, len(p))
	for i, d := range p {
		// sops would expand them without a limit.
		if d.HasAlias {
			return nil, errLayout
		}
		documents[i] = text[d.Start:d.End]
	}
	return s.run(ctx, p.format(), bytes.Join(documents, []byte(yamldoc.Separator+"\n")))
}

func (e *editor) splice(edits []yamledit.Edit) []byte {
	slices.SortFunc(edits, func(a, b yamledit.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return yamledit.Splice(e.text, edits)
}

func (e *editor) both(edit yamledit.Edit) {
	e.content, e.standIn = append(e.content, edit), append(e.standIn, edit)
}

// decrypt pairs the scalars of a part with those of its plaintext, which are in the same order.
func (e *editor) decrypt(p part, plain []byte) error {
	var encrypted, decrypted []yamledit.Scalar
	for _, d := range p {
		if !e.dropMetadata(d) || !e.dropComments(d) {
			return errLayout
		}
		encrypted = append(encrypted, collections.Filter(d.Scalars, func(s yamledit.Scalar) bool { return !isMetadata(s) && !isComment(s) })...)
	}
	var faults yamldoc.Faults
	for _, d := range yamledit.Locate(plain, "", &faults) {
		decrypted = append(decrypted, d.Scalars...)
	}
	if len(faults.Errors) > 0 {
		return faults.Errors[0].Err
	} else if len(encrypted) != len(decrypted) {
		return errLayout
	}
	for i, s := range encrypted {
		if value := decrypted[i]; s.IsKey != value.IsKey {
			return errLayout
		} else if !s.IsKey && strings.HasPrefix(s.Text, ciphertext.SOPSPrefix) {
			e.content = append(e.content, s.Replace(value.Node))
			e.standIn = append(e.standIn, s.Replace(s.Path.StandIn(value.Node)))
		}
	}
	return nil
}

// comment takes the place of lines of YAML. Blank ones could add to a block scalar above them.
const comment = "#"

// dropMetadata reports false for a layout that sops does not write.
func (e *editor) dropMetadata(d yamledit.Document) bool {
	metadata := collections.Filter(d.Scalars, isMetadata)
	key, last := metadata[0], metadata[len(metadata)-1]
	switch {
	case slices.ContainsFunc(d.Scalars, func(s yamledit.Scalar) bool { return key.Start < s.Start && s.Start < last.Start && !isMetadata(s) }):
		return false
	case d.IsJSON:
		e.both(jsonMember(e.text[:d.End], key))
	case len(bytes.TrimSpace(e.text[bytes.LastIndexByte(e.text[:key.Start], '\n')+1:key.Start])) > 0, yamldoc.IsBraced(e.text[d.Start:d.End]):
		return false
	default:
		// A block scalar ends with its line, and any other before that.
		e.both(yamledit.Edit{Start: key.Start, End: last.End + bytes.IndexByte(e.text[last.End-1:], '\n'), Text: comment})
	}
	return true
}

// jsonMember returns the edit that removes the member of a key, and one comma, from valid JSON.
func jsonMember(text []byte, key yamledit.Scalar) yamledit.Edit {
	const space = " \t\r\n"
	rest := bytes.TrimLeft(text[key.End:], space+":")
	value, _ := jsontext.NewDecoder(bytes.NewBuffer(rest), jsontext.AllowDuplicateNames(true)).ReadValue() // it is valid
	rest = rest[len(value):]
	if before, ok := bytes.CutSuffix(bytes.TrimRight(text[:key.Start], space), []byte(",")); ok {
		return yamledit.Edit{Start: len(before), End: len(text) - len(rest)}
	}
	return yamledit.Edit{Start: key.Start, End: len(text) - len(bytes.TrimLeft(rest, space+","))}
}

// isComment reports whether an item of a list is a comment that SOPS has made an item of.
func isComment(s yamledit.Scalar) bool {
	_, isItem := s.Path.Cut(yamledit.Item)
	return isItem && !s.IsKey && strings.HasPrefix(s.Text, ciphertext.SOPSPrefix) && strings.HasSuffix(s.Text, ",type:comment]")
}

// dropComments reports false for a layout that sops does not write.
func (e *editor) dropComments(d yamledit.Document) bool {
	comments := map[*yamledit.Path]int{}
	for _, s := range d.Scalars {
		if isComment(s) {
			comments[s.Path]++
		}
	}
	for i, s := range d.Scalars {
		if !isComment(s) || isMetadata(s) {
			continue
		}
		before, ok := bytes.CutSuffix(bytes.TrimRight(e.text[:s.Start], " \n"), []byte("-"))
		if !ok {
			return false
		}
		edit := yamledit.Edit{Start: len(before), End: s.End, Text: comment}
		if comments[s.Path] == s.Path.Length && (i == 0 || d.Scalars[i-1].Path != s.Path) {
			edit.Text = " []" // nothing at all would be null
		}
		e.both(edit)
	}
	return true
}
