#include<iostream>
#include<string>
using namespace std;
string qp[10];
int n,k,num,now;
bool b[10];
void find_way(int h)
{
    if(now==k){num++;return;}
    if(h>=n)return;
    for(int l=0;l<(int)qp[h].size();l++)
    {
        if(qp[h][l]=='#'&&!b[l])
        {
            b[l]=1;now++;
            find_way(h+1);
            b[l]=0;now--;
        }
    }
    find_way(h+1);
}
int main()
{
    while(cin>>n>>k)
    {
        if(n==-1&&k==-1)break;
        for(int i=0;i<n;i++)
            getline(cin,qp[i]);
        num=now=0;
        find_way(0);
        cout<<num<<endl;
    }
    return 0;
}
