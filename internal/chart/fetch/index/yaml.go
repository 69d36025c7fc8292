package index

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"
)

const maxLine = 16 << 20

var errLayout = errors.New("its entries are neither JSON nor YAML in block style; make it with `helm repo index`")

// readYAML goes by indentation alone, which is enough to tell keys from the text of values: a
// value's further lines are indented more than its key.
func readYAML(r io.Reader, chart string) ([]Release, error) {
	s := scanner{lines: bufio.NewScanner(r)}
	s.lines.Buffer(make([]byte, bufferSize), maxLine)
	text, err := s.excerpt(chart)
	// A failed read looks like the end of the index.
	switch readErr := s.lines.Err(); {
	case errors.Is(readErr, bufio.ErrTooLong):
		return nil, fmt.Errorf("a line is longer than the limit of %d MiB; check the repository's URL", maxLine>>20)
	case readErr != nil:
		return nil, readErr
	case err != nil:
		return nil, err
	}
	var releases []Release
	err = yaml.Unmarshal(text, &releases)
	// Helm too passes over an entry that is not valid.
	if _, partial := errors.AsType[*yaml.TypeError](err); err != nil && !partial {
		return nil, fmt.Errorf("the chart's entries are not valid: %w; tell the repository's owner", err)
	}
	return slices.DeleteFunc(releases, func(r Release) bool { return len(r.URLs) == 0 }), nil
}

// A scanner gives the lines that are neither blank nor comments.
type scanner struct {
	lines *bufio.Scanner
	// text is the current line without its indent.
	text   []byte
	indent int
}

func (s *scanner) next() bool {
	for s.lines.Scan() {
		line := s.lines.Bytes()
		s.text = bytes.TrimLeft(line, " ")
		if s.indent = len(line) - len(s.text); !isEmpty(s.text) {
			return true
		}
	}
	return false
}

// excerpt returns the list of a chart's releases as YAML.
func (s *scanner) excerpt(chart string) ([]byte, error) {
	if err := s.seekEntries(); err != nil {
		return nil, err
	}
	for indent := 0; s.next() && s.indent > 0; {
		if indent == 0 {
			indent = s.indent
		}
		if s.indent != indent {
			continue
		}
		if value, ok := valueOf(s.text, chart); ok {
			return s.releases(value)
		}
	}
	return nil, errNoChart
}

func (s *scanner) seekEntries() error {
	for s.next() {
		switch value, ok := valueOf(s.text, "entries"); {
		case !ok || s.indent > 0:
		case isEmpty(value):
			return nil
		case string(value) == "{}", string(value) == "null":
			return errNoChart
		default:
			return errLayout
		}
	}
	return errNoIndex
}

// releases reads the list below the current line, which has the chart's name and then first.
// Helm puts the dashes under the name, and other tools indent them.
func (s *scanner) releases(first []byte) ([]byte, error) {
	f := filter{dash: -1, field: -1}
	add := f.add
	// Flow style has no lines to choose among.
	if bytes.HasPrefix(first, []byte("[")) {
		add = f.keep
		add(0, first)
	}
	for name := s.indent; len(f.kept) <= maxKept; add(s.indent, s.text) {
		if !s.next() || s.indent < name || s.indent == name && !isItem(s.text) && s.text[0] != ']' {
			return f.kept, nil
		}
	}
	return nil, errTooMany
}

// A filter keeps the lines of a list of releases that have the fields of a [Release].
type filter struct {
	kept []byte
	// dash is the column of the list's dashes, and field that of the current release's keys.
	// Each is -1 until it is known.
	dash, field int
	// wanted says whether the current field is kept.
	wanted bool
}

func (f *filter) add(indent int, text []byte) {
	if isItem(text) && (f.dash < 0 || indent == f.dash) {
		f.keep(indent, text[:1])
		f.dash, f.field = indent, -1
		rest := bytes.TrimLeft(text[1:], " ")
		indent, text = indent+len(text)-len(rest), rest
	}
	switch isFirst := f.field < 0; {
	case isFirst && (isEmpty(text) || text[0] == '&'):
		return
	case isFirst && text[0] == '{':
		// No line begins in this column, so the whole release is kept.
		f.field, f.wanted = 0, true
	case isFirst, indent == f.field && !isItem(text):
		f.field, f.wanted = indent, isWanted(text)
	}
	if f.wanted {
		f.keep(indent, text)
	}
}

func (f *filter) keep(indent int, text []byte) {
	for range indent {
		f.kept = append(f.kept, ' ')
	}
	f.kept = append(append(f.kept, text...), '\n')
}

func isWanted(line []byte) bool {
	for _, key := range [...]string{"version", "urls", "digest"} {
		if _, ok := valueOf(line, key); ok {
			return true
		}
	}
	return false
}

func isEmpty(text []byte) bool { return len(text) == 0 || text[0] == '#' }

func isItem(text []byte) bool { return text[0] == '-' && (len(text) == 1 || text[1] == ' ') }

// valueOf returns what follows the colon, if a line begins with the key, bare or in quotes.
func valueOf(line []byte, key string) (value []byte, ok bool) {
	name, value, ok := bytes.Cut(line, []byte(":"))
	if !ok || string(bytes.Trim(name, `"' `)) != key {
		return nil, false
	}
	return bytes.TrimSpace(value), true
}
