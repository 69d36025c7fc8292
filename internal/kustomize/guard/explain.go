package guard

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/kubetend/tend/internal/yamldoc"
)

// The messages of kustomize quote patches, literals and whole objects, so none is
// passed on. Known ones are put into words of our own, which take from them only
// the names of objects and fields.

const (
	// An object as kustomize names it: Kind.version.group/name.namespace.
	objectID = `(\w+\.[\w.\[\]-]+/[\w.:\[\]-]+)`

	// The path of a JSON patch's operation, with the quotes that may lead it.
	operationPath = `[\\"']*([\w./~-]+)`

	seeKustomize = `run "kustomize build" on the directory for the details`
)

var buildProblems = []struct {
	message *regexp.Regexp
	meaning string // $1 and so on are the groups of the message
}{
	{regexp.MustCompile(`already registered id: ` + objectID), "$1 is declared twice; remove one, or make it a patch"},
	{regexp.MustCompile(`(?:no matches for Id|failed to find unique target for patch|no resource matches strategic merge patch) "?` + objectID), "a patch is for $1, which is not among the resources; correct its kind, name or namespace"},
	{regexp.MustCompile(`does not exist; cannot merge or replace`), "a generator merges into or replaces an object that no base has; correct its name, or remove its behavior"},
	{regexp.MustCompile(`exists; (?:can not use behavior|behavior must be merge or replace)`), `a generator makes an object that exists already; give it "behavior: merge" or "behavior: replace"`},
	{regexp.MustCompile(`\b(add|remove|replace|move|copy|test) operation does not apply: [a-z ]+: ` + operationPath), "the $1 operation of a JSON patch has the path $2, which the object lacks; correct the path"},
	{regexp.MustCompile(`\berror in \w+ for (?:path|from): ` + operationPath), "an operation of a JSON patch has the path $1, which the object lacks; correct the path"},
	{regexp.MustCompile(`testing value ` + operationPath + `\S* failed`), "the test operation of a JSON patch failed at $1; correct the patch or the object"},
	{regexp.MustCompile(`considering field '([\w/.\[\]\\-]+)' of object ` + objectID), "$2 has a value of the wrong type on the way to $1; correct it"},
	{regexp.MustCompile(`wrong node kind: expected`), "a patch gives a field a value of another type than it has; correct the patch"},
	{regexp.MustCompile(`must specify a target for JSON patch`), "a JSON patch has no target; add one"},
	{regexp.MustCompile(`unable to parse SM or JSON patch`), "a patch is neither an object with a kind and a name nor a list of operations; correct it"},
	{regexp.MustCompile(`invalid literal source`), `a literal of a generator is malformed; write it as "key=value"`},
	{regexp.MustCompile(`illegally repeats the key`), "a generator has the same key twice; remove one"},
	{regexp.MustCompile(`missing (kind|metadata\.name) in object`), "a resource or a patch has no $1; add it"},
	{regexp.MustCompile(`nothing selected by`), "the source of a replacement selects no object; correct its kind or name"},
	{regexp.MustCompile(`expected kind 'Component'`), `a directory under "components" is not a Component; list it under "resources"`},
	{regexp.MustCompile(`expected kind != 'Component'`), `a directory under "resources" is a Component; list it under "components"`},
	{regexp.MustCompile(`kind should be Kustomization or Component|apiVersion for \w+ should be`), "a kustomization has the wrong apiVersion or kind; correct or remove them"},
}

var (
	unknownField = regexp.MustCompile(`json: unknown field "([A-Za-z]\w{0,40})"$`)
	wrongType    = regexp.MustCompile(`into Go struct field \w+\.([A-Za-z0-9.]+) of type`)
)

// ExplainBuild returns an error of a build without anything that it quotes.
func ExplainBuild(err error) error {
	if known := KnownProblem(err); known != nil {
		return known
	}
	return errors.New("kustomize cannot build it, for a reason that is left out as it may quote a Secret; " + seeKustomize)
}

// KnownProblem returns an error of kustomize in our own words, or nil if there are none for it.
func KnownProblem(err error) error {
	message := err.Error()
	for _, problem := range buildProblems {
		if match := problem.message.FindStringSubmatchIndex(message); match != nil {
			return errors.New(string(problem.message.ExpandString(nil, problem.meaning, message, match)))
		}
	}
	return nil
}

// ExplainKustomization does the same for an error in decoding a kustomization
// file, and finds its line in the tree of the file.
func ExplainKustomization(tree yamldoc.Node, err error) (int, error) {
	if m := unknownField.FindStringSubmatch(err.Error()); m != nil {
		line := tree.LineWhere(func(n yamldoc.Node) bool { return n.Key == m[1] })
		return line, fmt.Errorf("a kustomization has no field %q here; correct its spelling or indentation", m[1])
	}
	if m := wrongType.FindStringSubmatch(err.Error()); m != nil {
		line := tree.LineWhere(func(n yamldoc.Node) bool { return n.Key == m[1] })
		return line, fmt.Errorf("the field %s has a value of the wrong type; correct it", m[1])
	}
	return tree.Line, errors.New("not a valid kustomization; " + seeKustomize)
}
