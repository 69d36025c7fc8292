package foreign

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// markPrefix begins the annotation of an edit. A digest of the operator and the parent follows.
const markPrefix = "edit." + object.Prefix

// A mark is the value of that annotation.
type mark struct {
	Operator string `json:"operator"`
	Parent   string `json:"parent"`
	// Hash is of what was applied. Of a Secret's data it covers only the keys.
	Hash string `json:"hash"`
	// Added are those of the edit's fields that the object did not have before, as in managedFields.
	Added json.RawMessage `json:"added,omitempty"`
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func hashOf(key object.Key, part fields.Tree) string {
	if object.IsSecret(key.GroupKind) {
		keys := fields.Tree{}
		for name := range fields.Map(part, "data") {
			keys[name] = ""
		}
		part = maps.Clone(part)
		part["data"] = keys
	}
	return digest(fields.Encode(part))
}

// parseMark returns the zero value for one that is absent or damaged.
func parseMark(text string) (m mark) {
	if json.Unmarshal([]byte(text), &m) != nil {
		return mark{}
	}
	return m
}

// added returns no field if the mark does not tell, so that none goes in doubt.
func (m mark) added() *fieldpath.Set {
	if set := fieldpath.NewSet(); m.Added != nil && set.FromJSON(bytes.NewReader(m.Added)) == nil {
		return set
	}
	return fieldpath.NewSet()
}

// EditorsOf returns the parents of an operator whose marks an object has.
func EditorsOf(item *store.Item, operator string) (editors []object.Key) {
	raw := item.Object()
	if !bytes.Contains(raw.Data, []byte(markPrefix)) {
		return nil
	}
	for name, text := range parents.TiesOf(raw).Annotations {
		if !strings.HasPrefix(name, markPrefix) {
			continue
		}
		m := parseMark(text)
		if parent, err := object.ParseKey(m.Parent); err == nil && m.Operator == operator {
			editors = append(editors, parent)
		}
	}
	return editors
}
