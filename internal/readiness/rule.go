package readiness

// The annotation by which an object says when it is ready.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/client-go/util/jsonpath"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
)

// RuleNone is the rule of an object that is ready as soon as it is applied.
const RuleNone = "none"

// A readyRule is what kubectl wait takes for --for. The zero value is always met.
type readyRule struct {
	// At most one of condition and path is set.
	condition, path string
	// value may be empty with a path, which then only has to exist.
	value string
}

var (
	errReadyRule = errors.New(`write "none", "condition=TYPE[=STATUS]" or "jsonpath={PATH}[=VALUE]"`)
	// jsonPathRule takes the quotes that a shell would have removed. A path
	// without braces ends at the first "=" that is outside its brackets.
	jsonPathRule = regexp.MustCompile(`^['"]?(?:\{([^{}]+)\}|((?:\[[^\]]*\]|[^{}=\['"])+))['"]?(?:=(.+))?$`)
)

func parseReadyRule(text string) (readyRule, error) {
	form, rest, _ := strings.Cut(strings.TrimSpace(text), "=")
	switch strings.ToLower(form) {
	case RuleNone:
		if rest == "" {
			return readyRule{}, nil
		}
	case "condition":
		if name, value, given := strings.Cut(rest, "="); name != "" && (value != "" || !given) {
			return readyRule{condition: name, value: cmp.Or(value, "True")}, nil
		}
	case "jsonpath":
		if m := jsonPathRule.FindStringSubmatch(rest); m != nil {
			rule := readyRule{path: "{." + strings.TrimPrefix(m[1]+m[2], ".") + "}", value: strings.TrimSpace(strings.Trim(m[3], `'"`))}
			return rule, jsonpath.New("").Parse(rule.path)
		}
	}
	return readyRule{}, errReadyRule
}

// CheckRule returns the fault of a declared rule, if it has one.
func CheckRule(text string) error {
	if _, err := parseReadyRule(text); err != nil {
		return changeset.FieldErrorf(object.AnnotationPath(object.AnnotationReady), "%s cannot be %q: %w", object.AnnotationReady, text, err)
	}
	return nil
}

// unmet says why the object does not meet the rule, or returns "".
func (r readyRule) unmet(o *object.Live) string {
	switch {
	case r.condition != "":
		return r.unmetCondition(o.Tree)
	case r.path != "":
		return r.unmetPath(o)
	}
	return ""
}

func (r readyRule) unmetCondition(object fields.Tree) string {
	for _, c := range fields.Maps(object, "status", "conditions") {
		if !strings.EqualFold(fields.String(c, "type"), r.condition) {
			continue
		}
		observer := c
		if c["observedGeneration"] == nil {
			observer = fields.Map(object, "status")
		}
		if why := lagging(object, observer); why != "" {
			return fmt.Sprintf("its condition %s %s", r.condition, why)
		}
		if !strings.EqualFold(conditionStatus(c), r.value) {
			return describeCondition(c)
		}
		return ""
	}
	return fmt.Sprintf("it has no condition %s yet", r.condition)
}

func (r readyRule) unmetPath(o *object.Live) string {
	path := jsonpath.New("").AllowMissingKeys(true)
	_ = path.Parse(r.path) // it has parsed before
	// The library's errors quote the object, which may be a Secret.
	found, err := path.FindResults(o.Tree)
	switch {
	case err != nil, len(found) == 0, len(found[0]) == 0:
		return "it has nothing at " + r.path
	case r.value == "":
		return ""
	case len(found[0]) > 1:
		return r.path + " matches more than one value"
	}
	switch value := strings.TrimSpace(fmt.Sprint(found[0][0].Interface())); {
	case value == r.value:
		return ""
	case object.IsSecret(o.Key.GroupKind) || sensitive.Of(o.Tree) != nil:
		return r.path + " has another value"
	default:
		return fmt.Sprintf("%s is %.100q, not %q", r.path, value, r.value)
	}
}
