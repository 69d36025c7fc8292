package vars

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

var (
	assignment   = regexp.MustCompile(`^(?:export[ \t]+)?([^\s=:"'{]+)[ \t]*=[ \t]*(.*)$`)
	singleQuoted = regexp.MustCompile(`^'([^']*)'[ \t]*(?:#.*)?$`)
	doubleQuoted = regexp.MustCompile(`^"((?:[^"\\]|\\.)*)"[ \t]*(?:#.*)?$`)

	errEmpty      = errors.New("the file of variables has zero bytes, and may be half written; write a comment in it if it is to set none")
	errMapping    = errors.New(`not a file of variables; write each as "NAME: value" or as NAME=value`)
	errStructure  = errors.New("a variable is a text, and not a list, a mapping or an alias; quote its value")
	errAssignment = errors.New("not a variable; write it as NAME=value, on one line")
	errQuote      = errors.New(`the quote of a value does not close at the end of its line; close it, and write a line break as \n within double quotes`)
)

// Parse returns the variables of a YAML mapping or a dotenv file, each as it is written:
// 1.10 is not 1.1.
func Parse(content []byte) (map[string]string, error) {
	if len(content) == 0 {
		return nil, errEmpty
	} else if err := ciphertext.Whole(content); err != nil {
		return nil, err
	}
	text, err := yamldoc.PlainText(content)
	if err != nil {
		return nil, err
	}
	p := parser{values: map[string]string{}, lines: map[string]int{}}
	if isDotenv(text) {
		p.dotenv(text)
	} else {
		p.yaml(text)
	}
	return p.values, p.Err()
}

type parser struct {
	yamldoc.Faults
	values map[string]string
	lines  map[string]int
}

func (p *parser) set(line int, name, value string) {
	encrypted := ciphertext.SOPS([]byte(value), true)
	switch first, twice := p.lines[name]; {
	case !nameSyntax.MatchString(name):
		p.Add(line, fmt.Errorf("%w; rename it", errName))
	case twice:
		p.Add(line, fmt.Errorf("this variable is already set at line %d; remove one of them", first))
	case encrypted != nil:
		p.Stop(line, encrypted)
	default:
		p.values[name], p.lines[name] = value, line
	}
}

func (p *parser) yaml(text []byte) {
	for _, d := range yamledit.Locate(text, "", &p.Faults) {
		for i, s := range d.Scalars {
			switch {
			case s.Path == nil && s.Kind == yamldoc.Null:
			case s.Path == nil || s.Path.Top() == yamledit.Item:
				p.Stop(s.Line, errMapping)
			case !s.IsKey || s.Path.Parent != nil:
			case i+1 == len(d.Scalars) || d.Scalars[i+1].Path != s.Path:
				p.Add(s.Line, errStructure)
			default:
				p.set(s.Line, s.Value, d.Scalars[i+1].Value)
			}
		}
	}
}

// isDotenv goes by the first line that says anything.
func isDotenv(text []byte) bool {
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return assignment.Match(line)
		}
	}
	return false
}

func (p *parser) dotenv(text []byte) {
	unescape := strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\\`, `\`)
	for i, line := range strings.Split(string(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		match := assignment.FindStringSubmatch(line)
		if match == nil {
			p.Add(i+1, errAssignment)
			continue
		}
		name, value := match[1], match[2]
		if quoted := singleQuoted.FindStringSubmatch(value); quoted != nil {
			value = quoted[1]
		} else if quoted := doubleQuoted.FindStringSubmatch(value); quoted != nil {
			value = unescape.Replace(quoted[1])
		} else if strings.IndexAny(value, `"'`) == 0 {
			p.Stop(i+1, errQuote)
		}
		p.set(i+1, name, value)
	}
}
