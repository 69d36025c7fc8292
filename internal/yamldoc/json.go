package yamldoc

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

var (
	errJSON      = errors.New("invalid JSON; look for a missing or stray comma, quote or bracket")
	errJSONShort = errors.New("invalid JSON: it ends too soon; close the open quotes and brackets")
)

// parseJSON reads JSON values into the same trees as YAML gives. The YAML parser
// will not do: it knows neither values in a row nor all of JSON's escapes.
func parseJSON(text []byte) ([]*yaml.Node, error) {
	p := jsonParser{decoder: newJSONDecoder(text), text: text, line: FirstLine}
	var trees []*yaml.Node
	for {
		switch tree, err := p.value(); {
		case errors.Is(err, io.EOF):
			return trees, nil
		case err != nil:
			return nil, err
		default:
			trees = append(trees, tree)
		}
	}
}

// checkJSON reports why text is not JSON values in a row. It builds nothing.
func checkJSON(text []byte) error {
	decoder := newJSONDecoder(text)
	for {
		if _, err := decoder.ReadValue(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// newJSONDecoder leaves duplicates to the converter, which can name both lines.
func newJSONDecoder(text []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// explainJSON turns an error of parseJSON or checkJSON into a line in the file, and a
// message. The decoder's messages quote the text, so of those only the offset is used.
func explainJSON(s Section, err error) (int, error) {
	switch syntax, ok := errors.AsType[*jsontext.SyntacticError](err); {
	case !ok, errors.Is(err, io.ErrUnexpectedEOF):
		return s.lineAt(len(s.Text)), errJSONShort
	case errors.Is(err, errTooDeep):
		return s.lineAt(int(syntax.ByteOffset)), errTooDeep
	default:
		return s.lineAt(int(syntax.ByteOffset)), errJSON
	}
}

// IsBraced reports whether text starts as a JSON object or a flow mapping does.
func IsBraced(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) }

// isMeantAsJSON tells JSON from YAML in flow style, by the quote of its first key.
func isMeantAsJSON(text []byte) bool {
	members, braced := bytes.CutPrefix(bytes.TrimSpace(text), []byte("{"))
	return braced && bytes.HasPrefix(bytes.TrimSpace(members), []byte(`"`))
}

type jsonParser struct {
	decoder      *jsontext.Decoder
	text         []byte
	offset, line int // of the end of the last token
}

func (p *jsonParser) value() (*yaml.Node, error) {
	token, err := p.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	end := int(p.decoder.InputOffset())
	p.line += bytes.Count(p.text[p.offset:end], []byte("\n"))
	p.offset = end

	n := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line}
	switch token.Kind() {
	case '{':
		n.Kind = yaml.MappingNode
		return n, p.content(n, '}')
	case '[':
		n.Kind = yaml.SequenceNode
		return n, p.content(n, ']')
	case '"':
		n.Style = yaml.DoubleQuotedStyle
	case '0':
		// Without the tag, a number that is out of range would be read as a string.
		if resolvePlain(token.String()).Kind == String {
			n.Style, n.Tag = yaml.TaggedStyle, "!!float"
		}
	}
	n.Value = token.String()
	return n, nil
}

func (p *jsonParser) content(n *yaml.Node, closer jsontext.Kind) error {
	if p.decoder.StackDepth() > maxDepth {
		return &jsontext.SyntacticError{ByteOffset: int64(p.offset), Err: errTooDeep}
	}
	for p.decoder.PeekKind() != closer {
		child, err := p.value()
		if err != nil {
			return err
		}
		n.Content = append(n.Content, child)
	}
	_, err := p.decoder.ReadToken()
	return err
}
