// Package accounts is the outside service of the dbuser example: a client of its HTTP API, and a
// server that stands in for a real database.
package accounts

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
)

// A User is an account in the service. The service never returns its password.
type User struct {
	Role     string `json:"role,omitempty"`
	Password string `json:"password,omitempty"`
}

// ErrNotFound says that there is no such user, and ErrWrongPassword that it has another password.
var (
	ErrNotFound      = errors.New("there is no such user")
	ErrWrongPassword = errors.New("the password is wrong")
)

// A Client manages users with an administrator's token.
type Client struct{ URL, Token string }

// Check returns the role of a user that has the password.
func (c Client) Check(ctx context.Context, name, password string) (role string, _ error) {
	user, err := c.do(ctx, http.MethodPost, name, "/check", User{Password: password})
	return user.Role, err
}

// Create fails if the user exists.
func (c Client) Create(ctx context.Context, name string, u User) error {
	_, err := c.do(ctx, http.MethodPost, name, "", u)
	return err
}

// Update sets the role and the password of a user.
func (c Client) Update(ctx context.Context, name string, u User) error {
	_, err := c.do(ctx, http.MethodPut, name, "", u)
	return err
}

// Delete deletes a user.
func (c Client) Delete(ctx context.Context, name string) error {
	_, err := c.do(ctx, http.MethodDelete, name, "", User{})
	return err
}

func (c Client) do(ctx context.Context, method, name, action string, u User) (answer User, _ error) {
	body, err := json.Marshal(u)
	if err != nil {
		return answer, err
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+"/users/"+url.PathEscape(name)+action, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		err := json.NewDecoder(response.Body).Decode(&answer)
		return answer, err
	case http.StatusGone:
		// A 404 could come from any server at a mistyped address, and would leave the user behind.
		return answer, ErrNotFound
	case http.StatusUnprocessableEntity:
		return answer, ErrWrongPassword
	}
	return answer, fmt.Errorf("%s %s: %s", method, request.URL.Path, response.Status)
}
