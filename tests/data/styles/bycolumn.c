#include<stdio.h>
char maze[10][10];
int book[10];
int n,k,res;
void dfs(int y,int step)
{
    int x;
    if(step>k){res++;return;}
    if(y>n)return;
    for(x=1;x<=n;x++)
    {
        if(maze[x][y]=='#'&&book[x]==0)
        {
            book[x]=1;dfs(y+1,step+1);book[x]=0;
        }
    }
    dfs(y+1,step);
}
int main()
{
    int i,j;
    while(scanf("%d%d",&n,&k)==2&&n+k!=-2)
    {
        for(i=1;i<=n;i++)
            for(j=1;j<=n;j++)
                scanf(" %c",&maze[i][j]);
        res=0;
        dfs(1,1);
        printf("%d\n",res);
    }
    return 0;
}
