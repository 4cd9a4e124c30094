-- Rating lists.
SELECT;
