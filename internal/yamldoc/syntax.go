package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	kubeyaml "sigs.k8s.io/yaml"
)

var (
	// The YAML libraries give a line only with the problems of their scanner and
	// parser, and those are fixed phrases that hold nothing of the input.
	syntaxMessage = regexp.MustCompile(`^yaml: line (\d+): (.*)$`)
	anchorMessage = regexp.MustCompile(`^yaml: unknown anchor '(.*)' referenced$`)

	errAnchor  = errors.New(`an alias has no anchor before it in this document; quote a value that starts with "*"`)
	errControl = errors.New("invalid YAML: a control character or a broken byte; remove it, and save the file as UTF-8")
)

// explainSyntax turns an error of parseYAML into a line in the file, and a
// message that quotes none of the text.
func explainSyntax(s Section, err error) (int, error) {
	if m := anchorMessage.FindStringSubmatch(err.Error()); m != nil {
		return s.lineAt(bytes.Index(s.Text, []byte("*"+m[1]))), errAnchor
	}
	line, problem, ok := splitSyntaxError(err)
	if !ok {
		return s.lineAt(bytes.IndexFunc(s.Text, isControl)), errControl
	}
	// This library names the line on which the enclosing construct starts. That
	// is the place to look only if the construct was left open. The library of
	// kubectl names the line on which it gave up.
	if !leftOpen(problem) {
		if _, err := kubeyaml.YAMLToJSON(append([]byte("\n"), s.Text...)); err != nil {
			if l, p, ok := splitSyntaxError(err); ok && p == problem {
				line = l
			}
		}
	}
	line = max(s.Line, min(s.Line+line-FirstLine, s.lineAt(len(s.Text))))

	if strings.HasPrefix(problem, "exceeded max depth") {
		return line, errTooDeep
	}
	return line, fmt.Errorf("invalid YAML: %s; %s", problem, syntaxAdvice(problem))
}

func splitSyntaxError(err error) (line int, problem string, ok bool) {
	m := syntaxMessage.FindStringSubmatch(err.Error())
	if m == nil {
		return 0, "", false
	}
	line, err = strconv.Atoi(m[1])
	if countsFromZero(m[2]) {
		line++
	}
	return line, m[2], err == nil
}

// countsFromZero reports whether a problem is one of the parser, whose lines,
// unlike those of the scanner, are one too low.
func countsFromZero(problem string) bool {
	switch strings.TrimPrefix(problem, "did not find expected ") {
	case "key", "'-' indicator", "node content", "',' or ']'", "',' or '}'", "<document start>",
		"found undefined tag handle", "found incompatible YAML document",
		"found duplicate %YAML directive", "found duplicate %TAG directive":
		return true
	}
	return false
}

func leftOpen(problem string) bool {
	return problem == "could not find expected ':'" || problem == "found unexpected end of stream" ||
		strings.HasPrefix(problem, "did not find expected ',' or ")
}

func syntaxAdvice(problem string) string {
	switch {
	case strings.Contains(problem, "tab character"):
		return "indent with spaces"
	case strings.Contains(problem, "cannot start any token"):
		return "indent with spaces, and quote a value that starts with %, @ or `"
	case strings.Contains(problem, "<document start>"):
		return `put a "---" between documents`
	case strings.Contains(problem, "end of stream"), strings.Contains(problem, "',' or"):
		return "close the quote or bracket that opens here"
	default:
		return "check the indentation and the quotes here"
	}
}

func isControl(r rune) bool {
	return unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\v' || r == '\f' || r == 0xFFFE || r == 0xFFFF
}
