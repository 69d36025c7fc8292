package vars

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/yamldoc"
)

const (
	opening = "${tend."
	// maxReferences bounds those of one file.
	maxReferences = 100_000
)

var (
	// This takes in more than is valid, so that a slip is an error and not a literal text.
	referenceSyntax = regexp.MustCompile(`\$?\$\{tend\.(?:([^\s{}"'\\]*)\})?`)

	errReferences = fmt.Errorf("variables are used more often than the limit of %d times; split the file", maxReferences)
	errTooLarge   = fmt.Errorf("with its variables filled in, it is larger than the limit of %d MiB; split the file", disk.MaxFileSize>>20)
)

// Mentioned reports whether content may have something to fill in. It costs one search.
func Mentioned(content []byte) bool { return yamldoc.Contains(content, opening) }

// A Mode says what a secret variable is filled in with.
type Mode bool

// The modes.
const (
	Real    Mode = false
	StandIn Mode = true
)

// A reference is one use of a variable.
type reference struct {
	written, name string
	line          int
}

// A filler fills in one text. A reference is not valid YAML everywhere, as within braces,
// so each is first replaced by a token: a random marker, its number, and the marker again.
type filler struct {
	yamldoc.Faults
	set        Set
	mode       Mode
	marker     string
	references []reference
	size       int // of the values that have been filled in
}

// fill has one of the filler's methods go over the content, once that has its tokens.
func (s Set) fill(content []byte, mode Mode, method func(*filler, string) string) ([]byte, error) {
	if !Mentioned(content) {
		return content, nil
	}
	text, err := yamldoc.PlainText(content)
	if err != nil {
		return nil, err
	} else if bytes.Count(text, []byte(opening)) > maxReferences {
		return nil, errReferences
	}
	f := s.newFiller(mode)
	filled := f.restore(method(f, f.tokenize(text)))
	if len(filled) > disk.MaxFileSize {
		f.Stop(0, errTooLarge)
	}
	if err := f.Err(); err != nil {
		return nil, err
	}
	// A missing final newline is a sign of a stream that is cut short. That of UTF-16LE ends in a zero.
	if !bytes.HasSuffix(bytes.TrimSuffix(content, []byte{0}), []byte("\n")) {
		filled = strings.TrimSuffix(filled, "\n")
	}
	return []byte(filled), nil
}

func (f *filler) tokenize(text []byte) string {
	var b strings.Builder
	done, line := 0, 1
	for i, match := range referenceSyntax.FindAllSubmatchIndex(text, -1) {
		line += bytes.Count(text[done:match[0]], []byte("\n"))
		r := reference{written: string(text[match[0]:match[1]]), line: line}
		if match[2] >= 0 {
			r.name = string(text[match[2]:match[3]])
		}
		f.references = append(f.references, r)
		fmt.Fprintf(&b, "%s%s%d%[2]s", text[done:match[0]], f.marker, i)
		done = match[1]
	}
	b.Write(text[done:])
	return b.String()
}

// expand replaces the tokens of a text.
func (f *filler) expand(text string, replace func(reference) string) string {
	parts := strings.Split(text, f.marker)
	for i := 1; i < len(parts); i += 2 {
		if n, err := strconv.Atoi(parts[i]); err == nil && n < len(f.references) {
			parts[i] = replace(f.references[n])
		}
	}
	return strings.Join(parts, "")
}

// isAlone reports whether a text is one token and nothing else.
func (f *filler) isAlone(text string) bool {
	return strings.HasPrefix(text, f.marker) && strings.HasSuffix(text, f.marker) && strings.Count(text, f.marker) == 2
}

// value returns what a reference stands for, or notes why it cannot.
func (f *filler) value(r reference) Value {
	if strings.HasPrefix(r.written, "$$") {
		return Value{Text: r.written[1:]}
	}
	value, err := f.set.lookup(r.name)
	if err != nil {
		f.Add(r.line, err)
	} else if f.size += len(value.Text); f.size > disk.MaxFileSize {
		f.Stop(r.line, errTooLarge)
		return Value{}
	}
	return value
}

// text returns a value as a part of a string.
func (f *filler) text(v Value) string {
	if v.Secret && f.mode == StandIn {
		return sensitive.StandIn(v.Text)
	}
	return v.Text
}
