package yamldoc

import (
	"encoding/base64"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// This file gives scalars the meaning that sigs.k8s.io/yaml, and so kubectl,
// gives them: that of YAML 1.1, less its timestamps and base 60.

// The floats that JSON lacks. They can be keys, but not values.
const (
	positiveInfinity = ".inf"
	negativeInfinity = "-.inf"
	notANumber       = ".nan"
)

var (
	kindOfTag = map[string]Kind{"!!null": Null, "!!bool": Bool, "!!int": Int, "!!float": Float}

	floatSyntax   = regexp.MustCompile(`^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$`)
	integerSyntax = regexp.MustCompile(`^[-+]?[1-9]\d*$`)

	errTag    = errors.New("the value is not valid for its type; correct it, or quote it and remove any tag")
	errFinite = errors.New("JSON has no infinity and no NaN; quote the value")
	errKey    = errors.New("a key must be a string, a number or a boolean; if this is a template, render it first")
)

// resolvePlain gives the meaning of a scalar without quotes or a tag.
func resolvePlain(s string) Node {
	switch s {
	case "", "~", "null", "Null", "NULL":
		return Node{}
	case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON":
		return Node{Kind: Bool, Text: "true"}
	case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF":
		return Node{Kind: Bool, Text: "false"}
	case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF":
		return Node{Kind: Float, Text: positiveInfinity}
	case "-.inf", "-.Inf", "-.INF":
		return Node{Kind: Float, Text: negativeInfinity}
	case ".nan", ".NaN", ".NAN":
		return Node{Kind: Float, Text: notANumber}
	}
	n, ok := Node{}, false
	switch first := s[0]; {
	case first == '.':
		n, ok = parseFloat(s)
	case first == '+', first == '-', '0' <= first && first <= '9':
		n, ok = parseNumber(strings.ReplaceAll(s, "_", ""))
	}
	if !ok {
		return Node{Kind: String, Text: s}
	}
	return n
}

func parseNumber(s string) (Node, bool) {
	digits, base := s, 0
	if binary, ok := strings.CutPrefix(s, "0b"); ok {
		digits, base = binary, 2 // which lets a sign follow the prefix
	}
	if i, err := strconv.ParseInt(digits, base, 64); err == nil {
		return Node{Kind: Int, Text: strconv.FormatInt(i, 10)}, true
	}
	if u, err := strconv.ParseUint(digits, base, 64); err == nil {
		return Node{Kind: Int, Text: strconv.FormatUint(u, 10)}, true
	}
	if !floatSyntax.MatchString(s) {
		return Node{}, false
	}
	n, ok := parseFloat(s)
	if integerSyntax.MatchString(s) {
		n.Text = strings.TrimPrefix(s, "+") // too long for 64 bits, but kept exactly
	}
	return n, ok
}

func parseFloat(s string) (Node, bool) {
	f, err := strconv.ParseFloat(s, 64)
	if err != nil {
		return Node{}, false
	}
	return Node{Kind: Float, Text: string(jsontext.AppendFloat(nil, f, 64))}, true
}

// resolveTagged gives the meaning of a scalar with an explicit tag.
func resolveTagged(tag, s string) (Node, error) {
	if tag == "!!binary" {
		data, err := base64.StdEncoding.DecodeString(s)
		if err != nil {
			return Node{}, errTag
		}
		// By way of runes, so that keys which are equal in JSON are equal here.
		return Node{Kind: String, Text: string([]rune(string(data)))}, nil
	}
	want, typed := kindOfTag[tag]
	if !typed {
		return Node{Kind: String, Text: s}, nil
	}
	n := resolvePlain(s)
	if n.Kind == Int && want == Float {
		n, _ = parseFloat(n.Text)
	}
	if n.Kind != want {
		return Node{}, errTag
	}
	return n, nil
}

func (n Node) finite() bool {
	return n.Kind != Float || n.Text != positiveInfinity && n.Text != negativeInfinity && n.Text != notANumber
}

// asKey returns the string that n stands for as a key in JSON.
func (n Node) asKey() (string, error) {
	switch {
	case n.Kind == Null, n.Kind == Object, n.Kind == Array:
		return "", errKey
	case n.Kind != Float, !n.finite():
		return n.Text, nil
	}
	f, err := strconv.ParseFloat(n.Text, 64)
	switch short := float64(float32(f)); {
	case err != nil:
		return "", errKey
	case math.IsInf(short, 1):
		return positiveInfinity, nil
	case math.IsInf(short, -1):
		return negativeInfinity, nil
	}
	return strconv.FormatFloat(f, 'g', -1, 32), nil
}

// Typed returns a text as a number or a boolean if that prints back the same, and
// otherwise as a string.
func Typed(text string) Node {
	n := resolvePlain(text)
	if n.Kind == Null || n.Text != text || !n.finite() {
		return Node{Kind: String, Text: text}
	}
	// Most readers would round an integer that has more than 64 bits.
	if _, err := strconv.ParseInt(text, 10, 64); err != nil && integerSyntax.MatchString(text) {
		return Node{Kind: String, Text: text}
	}
	return n
}
