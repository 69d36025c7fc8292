package certs_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/kubetend/tend/operator/internal/certs"
)

func TestACertificateIsTrustedBeforeAndAfterItIsServed(t *testing.T) {
	const host = "op.svc"
	issued := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	due := issued.Add(certs.Lifetime * 2 / 3)
	trusted := due.Add(time.Minute)
	first, err := certs.Issue([]string{host}, issued)
	if err != nil {
		t.Fatal(err)
	}
	data := first
	for _, step := range []struct {
		now, wantDue time.Time
		wantFirst    bool
		wantTrusted  int
	}{
		{issued, due, true, 1},
		{due, time.Time{}, true, 2},
		{due, trusted, true, 2},
		{trusted, time.Time{}, false, 2},
		{trusted, due.Add(certs.Lifetime * 2 / 3), false, 2},
	} {
		before := data.Bundle()
		next, gotDue, err := data.Renewed(host, step.now, trusted)
		if next != nil {
			data = next
		}
		count, isFirst := bytes.Count(data.Bundle(), []byte("BEGIN")), bytes.Equal(data["tls.crt"], first["tls.crt"])
		if err != nil || !gotDue.Equal(step.wantDue) || isFirst != step.wantFirst || count != step.wantTrusted {
			t.Fatalf("%+v: got %v, due %v, the first %t, %d trusted", step, err, gotDue, isFirst, count)
		}
		if data.Serving(host, step.now) == nil || !bytes.Contains(before, data["tls.crt"]) || !bytes.Contains(data.Bundle(), first["tls.crt"]) {
			t.Fatalf("%+v: a replica would be refused", step)
		}
	}
}

func TestWhatCannotBeServedIsReplacedAndKeepsItsHosts(t *testing.T) {
	now := time.Now()
	good, _ := certs.Issue([]string{"127.0.0.1"}, now)
	expired, _ := certs.Issue([]string{"127.0.0.1", "b"}, now.Add(-certs.Lifetime))
	for name, data := range map[string]certs.Data{
		"absent": nil, "damaged": {"tls.crt": []byte("x")}, "of another host": good, "expired": expired,
		"with another key": {"tls.crt": expired["tls.crt"], "tls.key": good["tls.key"]},
	} {
		next, err := data.Replaced("b", now)
		if data.Serving("b", now) != nil || err != nil || next.Serving("b", now) == nil || data.Bundle() != nil && next.Serving("127.0.0.1", now) == nil {
			t.Errorf("a certificate that is %s is not replaced as it should be: %v", name, err)
		}
	}
}
