package gather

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
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

// ErrUnreadable is for an object that a chart cannot do without, and that may not be read.
var ErrUnreadable = errors.New("you may not read")

// Values are those that a Chart gives. StandIn has stand-ins for the secret ones, and is nil if none is.
type Values struct{ Real, StandIn fields.Tree }

// A reader reads the Secrets and ConfigMaps that the Chart of a request names.
type reader struct{ release.Request }

// MergeValues merges the sources of a Chart's values, in their order.
func MergeValues(ctx context.Context, req release.Request) (_ Values, err error) {
	v := Values{fields.Tree{}, fields.Tree{}}
	for _, source := range req.Chart.Values {
		if v, err = (reader{req}).merge(ctx, v, source); err != nil {
			return Values{}, fmt.Errorf("the values from %s: %w", source.Name, err)
		}
	}
	if fields.Equal(v.Real, v.StandIn) {
		v.StandIn = nil
	}
	return v, nil
}

func (r reader) merge(ctx context.Context, v Values, source chartspec.Values) (_ Values, err error) {
	switch {
	case source.Set != "" || source.SetString != "":
		text, asString := cmp.Or(source.Set, source.SetString), source.Set == ""
		v = Values{runtime.DeepCopyJSON(v.Real), runtime.DeepCopyJSON(v.StandIn)}
		return v, cmp.Or(templates.Set(v.Real, text, asString), templates.Set(v.StandIn, text, asString))
	case source.Secret != "" || source.ConfigMap != "":
		return r.mergeObject(ctx, v, source)
	}
	if source.StandIn == nil {
		source.StandIn = source.YAML
	}
	if v.Real, err = templates.MergeYAML(v.Real, source.YAML); err == nil {
		v.StandIn, err = templates.MergeYAML(v.StandIn, source.StandIn)
	}
	return v, err
}

// mergeObject merges in a key of a Secret or a ConfigMap.
func (r reader) mergeObject(ctx context.Context, v Values, source chartspec.Values) (Values, error) {
	key := object.Key{GroupKind: object.CoreKind("ConfigMap"), Namespace: r.valuesNamespace(), Name: cmp.Or(source.Secret, source.ConfigMap)}
	if source.Secret != "" {
		key.Kind = object.KindSecret
	}
	obj, err := r.input(ctx, key)
	text, found := fields.Get(obj, "data", source.Key).(string)
	if source.Secret != "" {
		text = string(credential.Value(obj, source.Key))
	}
	switch {
	case err != nil, obj == nil && source.Optional:
		return v, err
	case obj == nil:
		return v, r.missing(key)
	case !found:
		return v, fmt.Errorf("%s has no key %s", key.Title(), source.Key)
	}
	more := fields.Tree{}
	if source.TargetPath == "" {
		more, err = templates.MergeYAML(more, []byte(text))
	} else {
		// The path may lead into a list, which a merge would replace.
		v = Values{runtime.DeepCopyJSON(v.Real), runtime.DeepCopyJSON(v.StandIn)}
		standIn := text
		if source.Secret != "" || sensitive.Of(obj) != nil {
			standIn = sensitive.StandIn(text)
		}
		set := templates.SetLiteral
		if source.Parsed {
			set = templates.SetParsed
		}
		return v, cmp.Or(set(v.Real, source.TargetPath, text), set(v.StandIn, source.TargetPath, standIn))
	}
	standIn := more
	if source.Secret != "" || sensitive.Of(obj) != nil {
		standIn, _ = sensitive.StandInFor(more).(fields.Tree)
	}
	return Values{templates.Merge(v.Real, more), templates.Merge(v.StandIn, standIn)}, err
}

func (r reader) valuesNamespace() string {
	if p := r.Chart.Predecessor; p != nil && p.ValuesNamespace != "" {
		return p.ValuesNamespace
	}
	return r.Chart.Key(r.Set).Namespace
}

// input returns a Secret or a ConfigMap that the Chart names, as the set declares it or else as it is live.
func (r reader) input(ctx context.Context, key object.Key) (fields.Tree, error) {
	obj, err := r.Cluster.Lookup(ctx, key.WithVersion("v1"), key.Namespace, key.Name)
	if apierr.IsRBACDenial(err) {
		return nil, fmt.Errorf("%w %s", ErrUnreadable, key.Title())
	}
	return obj, err
}

func (r reader) missing(key object.Key) error {
	if r.Offline {
		return fmt.Errorf("%s is not among the files, and --offline reads no cluster", key.Title())
	}
	return fmt.Errorf("%s is neither among the files nor in the cluster", key.Title())
}

// credentials returns the data of the Secret with the login for the chart.
func (r reader) credentials(ctx context.Context) (map[string][]byte, error) {
	key := object.Key{GroupKind: object.CoreKind(object.KindSecret), Namespace: r.valuesNamespace(), Name: r.Chart.Credentials}
	if p := r.Chart.Predecessor; p != nil {
		key.Namespace = cmp.Or(p.CredentialsNamespace, key.Namespace)
	}
	secret, err := r.input(ctx, key)
	if err != nil {
		return nil, err
	} else if secret == nil {
		return nil, r.missing(key)
	}
	data := map[string][]byte{}
	for name, value := range credential.Data(secret) {
		data[name] = []byte(value)
	}
	return data, nil
}
