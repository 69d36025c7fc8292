package gate

// A database's claims often outlive it by design, and are of no use without its password.

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
)

// A Claim is a volume claim that has no owner, and so outlives what mounts it.
type Claim struct {
	object.Node
	// Release and Chart are as in a [Candidate].
	Release, Chart string
}

// MadeBy reports whether the claim is named as a StatefulSet of that name names its own.
func (c Claim) MadeBy(statefulSet string) bool {
	prefix := strings.TrimRight(c.Name, "0123456789")
	return prefix != c.Name && strings.HasSuffix(prefix, "-"+statefulSet+"-")
}

func (c Claim) mountedBy(o object.Node) bool {
	return o.Workload != nil && o.Namespace == c.Namespace && (slices.Contains(o.Workload.Claims, c.Name) || c.MadeBy(o.Name))
}

// holdPasswords applies rule 2 to a delete that would take a password, and leave its data.
func (in Input) holdPasswords(items []item) {
	if len(in.Findings.Claims)+len(in.Findings.Data) == 0 || in.Purpose == Replace {
		return
	}
	leaving, deleted := sets.New[types.UID](), sets.New[types.UID]()
	for _, r := range items {
		if leaving.Insert(r.UID); r.Action == Delete {
			deleted.Insert(r.UID)
		}
	}
	left := slices.DeleteFunc(slices.Clone(in.Findings.Claims), func(c Claim) bool { return deleted.Has(c.UID) })
	owned := in.ownedPasswords(left)
	// A claim that has an owner is left too, while a workload that stays mounts it.
	for _, data := range in.Findings.Data {
		if c := (Claim{Node: data.Node}); c.GroupKind.String() == object.KindClaim && slices.ContainsFunc(in.Staying, c.mountedBy) {
			left = append(left, c)
		}
	}

	for _, r := range items {
		if !r.Provisional || r.Action != Delete || r.Loss != "" {
			continue
		}
		if r.Loss = owned[r.UID]; r.ChartPassword {
			r.Loss = in.chartPassword(r.Candidate, left, leaving)
		}
		if r.Loss != "" && !in.confirmed(r) {
			in.holdForData(r)
		}
	}
}

// chartPassword describes what is lost with a chart's Secret, if one of the claims may
// need a credential that no staying Secret has.
func (in Input) chartPassword(secret *Candidate, claims []Claim, leaving sets.Set[types.UID]) string {
	if in.survives(secret) {
		return ""
	}
	for _, c := range claims {
		if c.Namespace == secret.Namespace && in.needsPassword(c, secret, leaving.Has(c.UID)) {
			return "the password for the data in " + c.Title()
		}
	}
	return ""
}

// survives reports whether the staying Secrets of its namespace have all the credentials of a Secret.
func (in Input) survives(secret *Candidate) bool {
	lost := sets.New(secret.Secret.Credentials...)
	for _, o := range in.Staying {
		if o.Namespace == secret.Namespace {
			lost.Delete(o.Secret.Credentials...)
		}
	}
	return len(secret.Secret.Credentials) > 0 && len(lost) == 0
}

// needsPassword reports whether the data in a claim may be of no use without a Secret.
func (in Input) needsPassword(c Claim, secret *Candidate, claimLeaves bool) bool {
	used := c.among(secret.Secret.PasswordFor)
	if mounting := collections.Filter(in.Staying, c.mountedBy); len(mounting) > 0 {
		// A workload that goes on with another password has had its Secret renamed.
		return used && slices.ContainsFunc(in.Staying, func(other object.Node) bool {
			return len(other.Secret.Credentials) > 0 &&
				slices.ContainsFunc(mounting, func(o object.Node) bool { return slices.Contains(o.Workload.Uses, other.Key) })
		})
	}
	if used || c.among(secret.Secret.ChartClaims) || c.Chart != "" && c.Chart == secret.Chart {
		return true
	}
	// Without marks, there are only the labels and the names to go by.
	if secret.Release != "" && c.Release != "" && secret.Release != c.Release {
		return false
	}
	return claimLeaves && (secret.Release == "" || c.Release != "") || c.namedAfter(secret.Name)
}

// among reports whether the claim has one of some names, where a final * stands for an ordinal.
func (c Claim) among(names []string) bool {
	return slices.Contains(names, c.Name) || slices.Contains(names, strings.TrimRight(c.Name, "0123456789")+"*")
}

// namedAfter reports whether the claim, or its StatefulSet, has the name of a Secret or
// the start of it, as data-db-0 has for db-auth.
func (c Claim) namedAfter(secret string) bool {
	for i, r := range secret + "-" {
		if r == '-' && (c.Name == secret[:i] || c.MadeBy(secret[:i])) {
			return true
		}
	}
	return false
}

// ownedPasswords describes, by UID, what is lost with each object that owns both a
// password and the StatefulSet of one of the claims.
func (in Input) ownedPasswords(claims []Claim) map[types.UID]string {
	graph, data, losses := in.ownerGraph(in.Findings), map[types.UID]Claim{}, map[types.UID]string{}
	for _, statefulSet := range in.Findings.StatefulSets {
		if i := slices.IndexFunc(claims, func(c Claim) bool { return c.Namespace == statefulSet.Namespace && c.MadeBy(statefulSet.Name) }); i >= 0 {
			for uid := range graph.above(statefulSet.Owners, false) {
				data[uid] = claims[i]
			}
		}
	}
	for _, secret := range in.Findings.Passwords {
		for uid := range graph.above(secret.Owners, false) {
			if claim, ok := data[uid]; ok {
				losses[uid] = "the password in " + secret.Title() + " for the data in " + claim.Title()
			}
		}
	}
	return losses
}
