package admit_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/version"
)

type thing struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Image string `json:"image"`
		Size  int    `json:"size"`
		Ports []struct {
			Name string `json:"name"`
			Port int    `json:"port"`
		} `json:"ports"`
	} `json:"spec"`
	Status struct {
		Count int `json:"count"`
	} `json:"status"`
}

func TestDefaultWritesOnlyWhatItHasChanged(t *testing.T) {
	d := admit.Declaration[*thing]{Default: func(p *thing) {
		p.Spec.Size = 3
		for i := range p.Spec.Ports {
			p.Spec.Ports[i].Port = 80
		}
	}}
	const head = `{"apiVersion":"a.io/v1","kind":"Thing","metadata":{"name":"a"}`
	for given, want := range map[string]string{
		// An empty image would pass for the one that is required.
		head + `}`: head + `,"spec":{"size":3}}`,
		head + `,"spec":{"more":1,"ports":[{"name":"a","tls":true}]}}`: head + `,"spec":{"more":1,"ports":[{"name":"a","port":80,"tls":true}],"size":3}}`,
	} {
		object, _ := fields.Decode([]byte(given))
		k, err := d.Kind(version.KindOf(object), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := k.Default(object); err != nil || string(fields.Encode(got)) != want || string(fields.Encode(object)) != given {
			t.Errorf("got %s and %v, want %s and the argument unchanged", fields.Encode(got), err, want)
		}
	}
}
