language: javascript
