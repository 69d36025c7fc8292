package chart

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
)

// errUnreadable is for an object that a chart cannot do without, and that may not be read.
var errUnreadable = errors.New("you may not read")

// values are those that a Chart gives. standIn is nil unless some are secret.
type values struct{ real, standIn fields.Tree }

// mergeValues merges the sources of values, in their order.
func (j *job) mergeValues(ctx context.Context) (err error) {
	v := values{fields.Tree{}, fields.Tree{}}
	for _, source := range j.Chart.Values {
		if v, err = j.merge(ctx, v, source); err != nil {
			return fmt.Errorf("the values from %s: %w", source.Name, err)
		}
	}
	if fields.Equal(v.real, v.standIn) {
		v.standIn = nil
	}
	j.values = v
	return nil
}

func (j *job) merge(ctx context.Context, v values, source chartspec.Values) (_ values, err error) {
	switch {
	case source.Set != "" || source.SetString != "":
		text, asString := cmp.Or(source.Set, source.SetString), source.Set == ""
		v = values{runtime.DeepCopyJSON(v.real), runtime.DeepCopyJSON(v.standIn)}
		return v, cmp.Or(templates.Set(v.real, text, asString), templates.Set(v.standIn, text, asString))
	case source.Secret != "" || source.ConfigMap != "":
		return j.mergeObject(ctx, v, source)
	}
	if source.StandIn == nil {
		source.StandIn = source.YAML
	}
	if v.real, err = templates.MergeYAML(v.real, source.YAML); err == nil {
		v.standIn, err = templates.MergeYAML(v.standIn, source.StandIn)
	}
	return v, err
}

// mergeObject merges in a key of a Secret or a ConfigMap.
func (j *job) mergeObject(ctx context.Context, v values, source chartspec.Values) (values, error) {
	key := object.Key{GroupKind: object.CoreKind("ConfigMap"), Namespace: j.valuesNamespace(), Name: cmp.Or(source.Secret, source.ConfigMap)}
	if source.Secret != "" {
		key.Kind = object.KindSecret
	}
	obj, err := j.input(ctx, key)
	text, found := fields.Get(obj, "data", source.Key).(string)
	if source.Secret != "" {
		text = string(credential.Value(obj, source.Key))
	}
	switch {
	case err != nil, obj == nil && source.Optional:
		return v, err
	case obj == nil:
		return v, j.missing(key)
	case !found:
		return v, fmt.Errorf("%s has no key %s", key.Title(), source.Key)
	}
	more := fields.Tree{}
	if source.TargetPath == "" {
		more, err = templates.MergeYAML(more, []byte(text))
	} else {
		// The path may lead into a list, which a merge would replace.
		v = values{runtime.DeepCopyJSON(v.real), runtime.DeepCopyJSON(v.standIn)}
		standIn := text
		if source.Secret != "" || sensitive.Of(obj) != nil {
			standIn = sensitive.StandIn(text)
		}
		set := templates.SetLiteral
		if source.Parsed {
			set = templates.SetParsed
		}
		return v, cmp.Or(set(v.real, source.TargetPath, text), set(v.standIn, source.TargetPath, standIn))
	}
	standIn := more
	if source.Secret != "" || sensitive.Of(obj) != nil {
		standIn, _ = sensitive.StandInFor(more).(fields.Tree)
	}
	return values{templates.Merge(v.real, more), templates.Merge(v.standIn, standIn)}, err
}

func (j *job) valuesNamespace() string {
	if p := j.Chart.Predecessor; p != nil {
		return cmp.Or(p.ValuesNamespace, j.namespace)
	}
	return j.namespace
}

// input returns a Secret or a ConfigMap that the Chart names, as the set declares it or else as it is live.
func (j *job) input(ctx context.Context, key object.Key) (fields.Tree, error) {
	obj, err := j.Cluster.Lookup(ctx, key.WithVersion("v1"), key.Namespace, key.Name)
	if apierr.IsRBACDenial(err) {
		return nil, fmt.Errorf("%w %s", errUnreadable, key.Title())
	}
	return obj, err
}

func (j *job) missing(key object.Key) error {
	if j.Offline {
		return fmt.Errorf("%s is not among the files, and --offline reads no cluster", key.Title())
	}
	return fmt.Errorf("%s is neither among the files nor in the cluster", key.Title())
}

// credentials returns the data of the Secret with the login for the chart.
func (j *job) credentials(ctx context.Context, name string) (map[string][]byte, error) {
	key := object.Key{GroupKind: object.CoreKind(object.KindSecret), Namespace: j.valuesNamespace(), Name: name}
	if p := j.Chart.Predecessor; p != nil {
		key.Namespace = cmp.Or(p.CredentialsNamespace, key.Namespace)
	}
	secret, err := j.input(ctx, key)
	if err != nil {
		return nil, err
	} else if secret == nil {
		return nil, j.missing(key)
	}
	data := map[string][]byte{}
	for name, value := range dataOf(secret) {
		data[name] = []byte(value)
	}
	return data, nil
}
